BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0004');
CREATE TABLE bankrolls (
	guild_id BIGINT NOT NULL, 
	member_id BIGINT NOT NULL, 
	balance BIGINT NOT NULL, 
	topped_up_on INTEGER, 
	PRIMARY KEY (guild_id, member_id), 
	CONSTRAINT no_debt CHECK (balance >= 0)
);
INSERT INTO "bankrolls" VALUES(1456074443980800028,1456074443980800032,9000,NULL);
INSERT INTO "bankrolls" VALUES(1456074443980800028,1456074443980800033,9000,NULL);
INSERT INTO "bankrolls" VALUES(1456074443980800028,1456074443980800034,9000,NULL);
INSERT INTO "bankrolls" VALUES(1456074443980800028,1456074443980800037,9000,NULL);
INSERT INTO "bankrolls" VALUES(1456074443980800028,1456074443980800038,9000,NULL);
INSERT INTO "bankrolls" VALUES(1456074443980800028,1456074443980800039,9000,NULL);
INSERT INTO "bankrolls" VALUES(1456074443980800028,1456074443980800040,9000,NULL);
INSERT INTO "bankrolls" VALUES(1456074443980800028,1456074443980800041,9000,NULL);
INSERT INTO "bankrolls" VALUES(1456074443980800028,1456074443980800042,8000,NULL);
CREATE TABLE champions (
	guild_id BIGINT NOT NULL, 
	member_id BIGINT NOT NULL, 
	season_id BIGINT NOT NULL, 
	PRIMARY KEY (guild_id, member_id, season_id)
);
CREATE TABLE damaged_tables (
	id INTEGER NOT NULL, 
	table_id BIGINT NOT NULL, 
	guild_id BIGINT NOT NULL, 
	game TEXT NOT NULL, 
	reason TEXT NOT NULL, 
	at DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
CREATE TABLE dm_channels (
	member_id BIGINT NOT NULL, 
	channel_id BIGINT NOT NULL, 
	PRIMARY KEY (member_id)
);
INSERT INTO "dm_channels" VALUES(1456074443980800033,1456074469146624001);
INSERT INTO "dm_channels" VALUES(1456074443980800041,1456074469146624002);
INSERT INTO "dm_channels" VALUES(1456074443980800037,1456074469146624003);
INSERT INTO "dm_channels" VALUES(1456074443980800042,1456074469146624004);
INSERT INTO "dm_channels" VALUES(1456074443980800032,1456074469146624005);
INSERT INTO "dm_channels" VALUES(1456074443980800040,1456074469146624006);
INSERT INTO "dm_channels" VALUES(1456074443980800039,1456074469146624007);
INSERT INTO "dm_channels" VALUES(1456074443980800038,1456074469146624008);
INSERT INTO "dm_channels" VALUES(1456074443980800034,1456074469146624009);
CREATE TABLE events (
	id BIGINT NOT NULL, 
	guild_id BIGINT NOT NULL, 
	channel_id BIGINT NOT NULL, 
	closed BOOLEAN NOT NULL, 
	revision BIGINT NOT NULL, 
	night TEXT NOT NULL, 
	outbox TEXT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "events" VALUES(1456074443980800046,1456074443980800028,1456074443980800031,0,40,'{"version":1,"event":{"terms":{"name":"Friday","game":"holdem","entry":1000,"stack":1500,"speed":"normal","seats":9,"turn_seconds":300,"late_minutes":30,"reentries":1,"ante":false,"official":true},"stage":"late","contenders":{"1456074443980800032":{"id":1456074443980800032,"name":"Ann","username":"user2","computer":"","stack":3010,"entries":1,"is_in":true,"table":1,"seat":4,"away":false,"has_moved":true},"1456074443980800033":{"id":1456074443980800033,"name":"Bo","username":"user3","computer":"","stack":1500,"entries":1,"is_in":true,"table":1,"seat":0,"away":false,"has_moved":true},"1456074443980800034":{"id":1456074443980800034,"name":"Cy","username":"user4","computer":"","stack":1500,"entries":1,"is_in":true,"table":1,"seat":8,"away":false,"has_moved":true},"1456074443980800037":{"id":1456074443980800037,"name":"Di","username":"user6","computer":"","stack":1470,"entries":1,"is_in":true,"table":1,"seat":2,"away":false,"has_moved":true},"1456074443980800038":{"id":1456074443980800038,"name":"Ed","username":"user7","computer":"","stack":1500,"entries":1,"is_in":true,"table":1,"seat":7,"away":false,"has_moved":true},"1456074443980800039":{"id":1456074443980800039,"name":"Flo","username":"user8","computer":"","stack":0,"entries":1,"is_in":false,"table":1,"seat":6,"away":false,"has_moved":true},"1456074443980800040":{"id":1456074443980800040,"name":"Gus","username":"user9","computer":"","stack":3030,"entries":1,"is_in":true,"table":1,"seat":5,"away":false,"has_moved":true},"1456074443980800041":{"id":1456074443980800041,"name":"Hal","username":"user10","computer":"","stack":1490,"entries":1,"is_in":true,"table":1,"seat":1,"away":false,"has_moved":true},"1456074443980800042":{"id":1456074443980800042,"name":"Ivy","username":"user11","computer":"","stack":1500,"entries":2,"is_in":true,"table":1,"seat":3,"away":false,"has_moved":true}},"seating":{"tables":{"1":{"blinds":{"small":[4,1456074443980800032],"big":[5,1456074443980800040]},"in_hand":true,"has_turn":false,"is_final":false}},"opened":1},"places":{"fallen":[[1,0,1500,1456074443980800039]],"wave":2,"prizes":[],"finishes":[]},"clock":{"played":35.0,"break_left":0.0,"waited":0.0,"paused":false},"given_up":0,"practice":false,"offer":null,"unanswered":[],"end":null},"organiser_id":1456074443980800036,"organiser":"Mo","start":null,"repeats_from":null,"time_zone":"UTC","empty_weeks":0,"now":1767225635.0}','{"message_id": 1456074443980800047, "posts": 1, "scheduled_id": null, "reminded_of": null, "told_out": {"1456074443980800042": 1, "1456074443980800039": 1}, "told_of_offer": false, "told_results": false, "failed_offers": 0}');
CREATE TABLE forgotten (
	guild_id BIGINT NOT NULL, 
	digest TEXT NOT NULL, 
	secret TEXT NOT NULL, 
	balance BIGINT NOT NULL, 
	topped_up_on INTEGER, 
	until DOUBLE NOT NULL, 
	PRIMARY KEY (guild_id, digest)
);
CREATE TABLE hand_players (
	guild_id BIGINT NOT NULL, 
	member_id BIGINT NOT NULL, 
	hand_id BIGINT NOT NULL, 
	PRIMARY KEY (guild_id, member_id, hand_id)
);
INSERT INTO "hand_players" VALUES(1456074443980800028,1456074443980800041,1);
INSERT INTO "hand_players" VALUES(1456074443980800028,1456074443980800037,1);
INSERT INTO "hand_players" VALUES(1456074443980800028,1456074443980800042,1);
INSERT INTO "hand_players" VALUES(1456074443980800028,1456074443980800032,1);
INSERT INTO "hand_players" VALUES(1456074443980800028,1456074443980800040,1);
INSERT INTO "hand_players" VALUES(1456074443980800028,1456074443980800039,1);
INSERT INTO "hand_players" VALUES(1456074443980800028,1456074443980800038,1);
INSERT INTO "hand_players" VALUES(1456074443980800028,1456074443980800034,1);
INSERT INTO "hand_players" VALUES(1456074443980800028,1456074443980800033,1);
INSERT INTO "hand_players" VALUES(1456074443980800028,1456074443980800037,2);
INSERT INTO "hand_players" VALUES(1456074443980800028,1456074443980800032,2);
INSERT INTO "hand_players" VALUES(1456074443980800028,1456074443980800040,2);
INSERT INTO "hand_players" VALUES(1456074443980800028,1456074443980800039,2);
INSERT INTO "hand_players" VALUES(1456074443980800028,1456074443980800038,2);
INSERT INTO "hand_players" VALUES(1456074443980800028,1456074443980800034,2);
INSERT INTO "hand_players" VALUES(1456074443980800028,1456074443980800033,2);
INSERT INTO "hand_players" VALUES(1456074443980800028,1456074443980800041,2);
CREATE TABLE hands (
	id INTEGER NOT NULL, 
	title TEXT NOT NULL, 
	record TEXT NOT NULL, 
	at DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "hands" VALUES(1,'','{"version":2,"hand":{"seats":[{"player_id":1456074443980800041,"name":"Hal","cards":"JcTd","blind":10,"ante":0,"starting_stack":1500,"stack":1490,"shown":false,"post":0,"folded":true,"bet":0,"returned":0,"won":0,"strength":0,"second_strength":0,"playing":"","second_playing":""},{"player_id":1456074443980800037,"name":"Di","cards":"3hJs","blind":20,"ante":0,"starting_stack":1500,"stack":1480,"shown":false,"post":0,"folded":true,"bet":0,"returned":0,"won":0,"strength":0,"second_strength":0,"playing":"","second_playing":""},{"player_id":1456074443980800042,"name":"Ivy","cards":"2s5s","blind":0,"ante":0,"starting_stack":1500,"stack":0,"shown":true,"post":0,"folded":false,"bet":0,"returned":0,"won":0,"strength":899719,"second_strength":0,"playing":"","second_playing":""},{"player_id":1456074443980800032,"name":"Ann","cards":"Ts4h","blind":0,"ante":0,"starting_stack":1500,"stack":3030,"shown":true,"post":0,"folded":false,"bet":0,"returned":0,"won":3030,"strength":1748408,"second_strength":0,"playing":"","second_playing":""},{"player_id":1456074443980800040,"name":"Gus","cards":"3s2h","blind":0,"ante":0,"starting_stack":1500,"stack":1500,"shown":false,"post":0,"folded":true,"bet":0,"returned":0,"won":0,"strength":0,"second_strength":0,"playing":"","second_playing":""},{"player_id":1456074443980800039,"name":"Flo","cards":"7sAh","blind":0,"ante":0,"starting_stack":1500,"stack":1500,"shown":false,"post":0,"folded":true,"bet":0,"returned":0,"won":0,"strength":0,"second_strength":0,"playing":"","second_playing":""},{"player_id":1456074443980800038,"name":"Ed","cards":"4sQc","blind":0,"ante":0,"starting_stack":1500,"stack":1500,"shown":false,"post":0,"folded":true,"bet":0,"returned":0,"won":0,"strength":0,"second_strength":0,"playing":"","second_playing":""},{"player_id":1456074443980800034,"name":"Cy","cards":"ThAc","blind":0,"ante":0,"starting_stack":1500,"stack":1500,"shown":false,"post":0,"folded":true,"bet":0,"returned":0,"won":0,"strength":0,"second_strength":0,"playing":"","second_playing":""},{"player_id":1456074443980800033,"name":"Bo","cards":"Qs9d","blind":0,"ante":0,"starting_stack":1500,"stack":1500,"shown":false,"post":0,"folded":true,"bet":0,"returned":0,"won":0,"strength":0,"second_strength":0,"playing":"","second_playing":""}],"min_bet":20,"board":"JdKdTc8h7d","events":[["raise",2,1500,true],["call",3,1500,true],["fold",4,0,false],["fold",5,0,false],["fold",6,0,false],["fold",7,0,false],["fold",8,0,false],["fold",0,0,false],["fold",1,0,false],["expose",-1,0,false],["board",-1,3,false],["board",-1,4,false],["board",-1,5,false]],"over":true,"exposed":true,"actor":null,"level":0,"pot":3030,"closed_pots":[3030],"awards":[[3030,[2,3],{"3":3030},0]],"winning_cards":"TsTcKdJd8h","variant":"holdem","is_bomb_pot":false,"runs_twice":false,"second_board":""},"actions":["p3 cbr 1500","p4 cc","p5 f","p6 f","p7 f","p8 f","p9 f","p1 f","p2 f","p3 sm 2s5s","p4 sm Ts4h","d db JdKdTc","d db 8h","d db 7d"],"mode":"event","stakes":{"small_blind":10,"big_blind":20,"level":1,"buy_in":1000,"speed":"","min_bet":0,"max_bet":0,"ante":0,"variant":"holdem"},"practice":false,"quoted":null,"number":1}',1767225613.0);
INSERT INTO "hands" VALUES(2,'','{"version":2,"hand":{"seats":[{"player_id":1456074443980800037,"name":"Di","cards":"9h5c","blind":10,"ante":0,"starting_stack":1480,"stack":1470,"shown":false,"post":0,"folded":true,"bet":0,"returned":0,"won":0,"strength":0,"second_strength":0,"playing":"","second_playing":""},{"player_id":1456074443980800032,"name":"Ann","cards":"QsQc","blind":20,"ante":0,"starting_stack":3030,"stack":3010,"shown":false,"post":0,"folded":true,"bet":0,"returned":0,"won":0,"strength":0,"second_strength":0,"playing":"","second_playing":""},{"player_id":1456074443980800040,"name":"Gus","cards":"Jh4d","blind":0,"ante":0,"starting_stack":1500,"stack":3030,"shown":true,"post":0,"folded":false,"bet":0,"returned":0,"won":3030,"strength":973701,"second_strength":0,"playing":"","second_playing":""},{"player_id":1456074443980800039,"name":"Flo","cards":"Th7s","blind":0,"ante":0,"starting_stack":1500,"stack":0,"shown":true,"post":0,"folded":false,"bet":0,"returned":0,"won":0,"strength":973447,"second_strength":0,"playing":"","second_playing":""},{"player_id":1456074443980800038,"name":"Ed","cards":"Js6s","blind":0,"ante":0,"starting_stack":1500,"stack":1500,"shown":false,"post":0,"folded":true,"bet":0,"returned":0,"won":0,"strength":0,"second_strength":0,"playing":"","second_playing":""},{"player_id":1456074443980800034,"name":"Cy","cards":"9d3s","blind":0,"ante":0,"starting_stack":1500,"stack":1500,"shown":false,"post":0,"folded":true,"bet":0,"returned":0,"won":0,"strength":0,"second_strength":0,"playing":"","second_playing":""},{"player_id":1456074443980800033,"name":"Bo","cards":"Jd7d","blind":0,"ante":0,"starting_stack":1500,"stack":1500,"shown":false,"post":0,"folded":true,"bet":0,"returned":0,"won":0,"strength":0,"second_strength":0,"playing":"","second_playing":""},{"player_id":1456074443980800041,"name":"Hal","cards":"5hAd","blind":0,"ante":0,"starting_stack":1490,"stack":1490,"shown":false,"post":0,"folded":true,"bet":0,"returned":0,"won":0,"strength":0,"second_strength":0,"playing":"","second_playing":""}],"min_bet":20,"board":"2c5d8dKcAh","events":[["raise",2,1500,true],["call",3,1500,true],["fold",4,0,false],["fold",5,0,false],["fold",6,0,false],["fold",7,0,false],["fold",0,0,false],["fold",1,0,false],["expose",-1,0,false],["board",-1,3,false],["board",-1,4,false],["board",-1,5,false]],"over":true,"exposed":true,"actor":null,"level":0,"pot":3030,"closed_pots":[3030],"awards":[[3030,[2,3],{"2":3030},0]],"winning_cards":"AhKcJh8d5d","variant":"holdem","is_bomb_pot":false,"runs_twice":false,"second_board":""},"actions":["p3 cbr 1500","p4 cc","p5 f","p6 f","p7 f","p8 f","p1 f","p2 f","p3 sm Jh4d","p4 sm Th7s","d db 2c5d8d","d db Kc","d db Ah"],"mode":"event","stakes":{"small_blind":10,"big_blind":20,"level":1,"buy_in":1000,"speed":"","min_bet":0,"max_bet":0,"ante":0,"variant":"holdem"},"practice":false,"quoted":null,"number":2}',1767225629.0);
CREATE TABLE leader_periods (
	guild_id BIGINT NOT NULL, 
	family TEXT NOT NULL, 
	days INTEGER NOT NULL, 
	since INTEGER NOT NULL, 
	PRIMARY KEY (guild_id, family, days)
);
CREATE TABLE leaders (
	guild_id BIGINT NOT NULL, 
	family TEXT NOT NULL, 
	days INTEGER NOT NULL, 
	member_id BIGINT NOT NULL, 
	net BIGINT NOT NULL, 
	hands BIGINT NOT NULL, 
	PRIMARY KEY (guild_id, family, days, member_id)
);
INSERT INTO "leaders" VALUES(1456074443980800028,'poker',7,1456074443980800032,0,2);
INSERT INTO "leaders" VALUES(1456074443980800028,'poker',30,1456074443980800032,0,2);
INSERT INTO "leaders" VALUES(1456074443980800028,'poker',0,1456074443980800032,0,2);
INSERT INTO "leaders" VALUES(1456074443980800028,'tournament',7,1456074443980800032,0,2);
INSERT INTO "leaders" VALUES(1456074443980800028,'tournament',30,1456074443980800032,0,2);
INSERT INTO "leaders" VALUES(1456074443980800028,'tournament',0,1456074443980800032,0,2);
INSERT INTO "leaders" VALUES(1456074443980800028,'poker',7,1456074443980800033,0,2);
INSERT INTO "leaders" VALUES(1456074443980800028,'poker',30,1456074443980800033,0,2);
INSERT INTO "leaders" VALUES(1456074443980800028,'poker',0,1456074443980800033,0,2);
INSERT INTO "leaders" VALUES(1456074443980800028,'tournament',7,1456074443980800033,0,2);
INSERT INTO "leaders" VALUES(1456074443980800028,'tournament',30,1456074443980800033,0,2);
INSERT INTO "leaders" VALUES(1456074443980800028,'tournament',0,1456074443980800033,0,2);
INSERT INTO "leaders" VALUES(1456074443980800028,'poker',7,1456074443980800034,0,2);
INSERT INTO "leaders" VALUES(1456074443980800028,'poker',30,1456074443980800034,0,2);
INSERT INTO "leaders" VALUES(1456074443980800028,'poker',0,1456074443980800034,0,2);
INSERT INTO "leaders" VALUES(1456074443980800028,'tournament',7,1456074443980800034,0,2);
INSERT INTO "leaders" VALUES(1456074443980800028,'tournament',30,1456074443980800034,0,2);
INSERT INTO "leaders" VALUES(1456074443980800028,'tournament',0,1456074443980800034,0,2);
INSERT INTO "leaders" VALUES(1456074443980800028,'poker',7,1456074443980800037,0,2);
INSERT INTO "leaders" VALUES(1456074443980800028,'poker',30,1456074443980800037,0,2);
INSERT INTO "leaders" VALUES(1456074443980800028,'poker',0,1456074443980800037,0,2);
INSERT INTO "leaders" VALUES(1456074443980800028,'tournament',7,1456074443980800037,0,2);
INSERT INTO "leaders" VALUES(1456074443980800028,'tournament',30,1456074443980800037,0,2);
INSERT INTO "leaders" VALUES(1456074443980800028,'tournament',0,1456074443980800037,0,2);
INSERT INTO "leaders" VALUES(1456074443980800028,'poker',7,1456074443980800038,0,2);
INSERT INTO "leaders" VALUES(1456074443980800028,'poker',30,1456074443980800038,0,2);
INSERT INTO "leaders" VALUES(1456074443980800028,'poker',0,1456074443980800038,0,2);
INSERT INTO "leaders" VALUES(1456074443980800028,'tournament',7,1456074443980800038,0,2);
INSERT INTO "leaders" VALUES(1456074443980800028,'tournament',30,1456074443980800038,0,2);
INSERT INTO "leaders" VALUES(1456074443980800028,'tournament',0,1456074443980800038,0,2);
INSERT INTO "leaders" VALUES(1456074443980800028,'poker',7,1456074443980800039,0,2);
INSERT INTO "leaders" VALUES(1456074443980800028,'poker',30,1456074443980800039,0,2);
INSERT INTO "leaders" VALUES(1456074443980800028,'poker',0,1456074443980800039,0,2);
INSERT INTO "leaders" VALUES(1456074443980800028,'tournament',7,1456074443980800039,0,2);
INSERT INTO "leaders" VALUES(1456074443980800028,'tournament',30,1456074443980800039,0,2);
INSERT INTO "leaders" VALUES(1456074443980800028,'tournament',0,1456074443980800039,0,2);
INSERT INTO "leaders" VALUES(1456074443980800028,'poker',7,1456074443980800040,0,2);
INSERT INTO "leaders" VALUES(1456074443980800028,'poker',30,1456074443980800040,0,2);
INSERT INTO "leaders" VALUES(1456074443980800028,'poker',0,1456074443980800040,0,2);
INSERT INTO "leaders" VALUES(1456074443980800028,'tournament',7,1456074443980800040,0,2);
INSERT INTO "leaders" VALUES(1456074443980800028,'tournament',30,1456074443980800040,0,2);
INSERT INTO "leaders" VALUES(1456074443980800028,'tournament',0,1456074443980800040,0,2);
INSERT INTO "leaders" VALUES(1456074443980800028,'poker',7,1456074443980800041,0,2);
INSERT INTO "leaders" VALUES(1456074443980800028,'poker',30,1456074443980800041,0,2);
INSERT INTO "leaders" VALUES(1456074443980800028,'poker',0,1456074443980800041,0,2);
INSERT INTO "leaders" VALUES(1456074443980800028,'tournament',7,1456074443980800041,0,2);
INSERT INTO "leaders" VALUES(1456074443980800028,'tournament',30,1456074443980800041,0,2);
INSERT INTO "leaders" VALUES(1456074443980800028,'tournament',0,1456074443980800041,0,2);
INSERT INTO "leaders" VALUES(1456074443980800028,'poker',7,1456074443980800042,0,1);
INSERT INTO "leaders" VALUES(1456074443980800028,'poker',30,1456074443980800042,0,1);
INSERT INTO "leaders" VALUES(1456074443980800028,'poker',0,1456074443980800042,0,1);
INSERT INTO "leaders" VALUES(1456074443980800028,'tournament',7,1456074443980800042,0,1);
INSERT INTO "leaders" VALUES(1456074443980800028,'tournament',30,1456074443980800042,0,1);
INSERT INTO "leaders" VALUES(1456074443980800028,'tournament',0,1456074443980800042,0,1);
CREATE TABLE ledger (
	id INTEGER NOT NULL, 
	guild_id BIGINT NOT NULL, 
	member_id BIGINT NOT NULL, 
	amount BIGINT NOT NULL, 
	kind TEXT NOT NULL, 
	table_id BIGINT, 
	granted_by BIGINT, 
	at DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "ledger" VALUES(1,1456074443980800028,1456074443980800032,10000,'start',NULL,NULL,1767225600.0);
INSERT INTO "ledger" VALUES(2,1456074443980800028,1456074443980800032,-1000,'entry',1456074443980800046,NULL,1767225600.0);
INSERT INTO "ledger" VALUES(3,1456074443980800028,1456074443980800033,10000,'start',NULL,NULL,1767225600.0);
INSERT INTO "ledger" VALUES(4,1456074443980800028,1456074443980800033,-1000,'entry',1456074443980800046,NULL,1767225600.0);
INSERT INTO "ledger" VALUES(5,1456074443980800028,1456074443980800034,10000,'start',NULL,NULL,1767225600.0);
INSERT INTO "ledger" VALUES(6,1456074443980800028,1456074443980800034,-1000,'entry',1456074443980800046,NULL,1767225600.0);
INSERT INTO "ledger" VALUES(7,1456074443980800028,1456074443980800037,10000,'start',NULL,NULL,1767225600.0);
INSERT INTO "ledger" VALUES(8,1456074443980800028,1456074443980800037,-1000,'entry',1456074443980800046,NULL,1767225600.0);
INSERT INTO "ledger" VALUES(9,1456074443980800028,1456074443980800038,10000,'start',NULL,NULL,1767225600.0);
INSERT INTO "ledger" VALUES(10,1456074443980800028,1456074443980800038,-1000,'entry',1456074443980800046,NULL,1767225600.0);
INSERT INTO "ledger" VALUES(11,1456074443980800028,1456074443980800039,10000,'start',NULL,NULL,1767225600.0);
INSERT INTO "ledger" VALUES(12,1456074443980800028,1456074443980800039,-1000,'entry',1456074443980800046,NULL,1767225600.0);
INSERT INTO "ledger" VALUES(13,1456074443980800028,1456074443980800040,10000,'start',NULL,NULL,1767225600.0);
INSERT INTO "ledger" VALUES(14,1456074443980800028,1456074443980800040,-1000,'entry',1456074443980800046,NULL,1767225600.0);
INSERT INTO "ledger" VALUES(15,1456074443980800028,1456074443980800041,10000,'start',NULL,NULL,1767225600.0);
INSERT INTO "ledger" VALUES(16,1456074443980800028,1456074443980800041,-1000,'entry',1456074443980800046,NULL,1767225600.0);
INSERT INTO "ledger" VALUES(17,1456074443980800028,1456074443980800042,10000,'start',NULL,NULL,1767225600.0);
INSERT INTO "ledger" VALUES(18,1456074443980800028,1456074443980800042,-1000,'entry',1456074443980800046,NULL,1767225600.0);
INSERT INTO "ledger" VALUES(19,1456074443980800028,1456074443980800042,-1000,'entry',1456074443980800046,NULL,1767225623.0);
CREATE TABLE night_results (
	season_id BIGINT NOT NULL, 
	event_id BIGINT NOT NULL, 
	player_id BIGINT NOT NULL, 
	name TEXT NOT NULL, 
	place INTEGER NOT NULL, 
	points DOUBLE NOT NULL, 
	PRIMARY KEY (season_id, event_id, player_id)
);
CREATE TABLE nights (
	season_id BIGINT NOT NULL, 
	event_id BIGINT NOT NULL, 
	name TEXT NOT NULL, 
	at DOUBLE NOT NULL, 
	struck_by BIGINT, 
	PRIMARY KEY (season_id, event_id)
);
CREATE TABLE preferences (
	guild_id BIGINT NOT NULL, 
	member_id BIGINT NOT NULL, 
	dms BOOLEAN, 
	pings TEXT, 
	PRIMARY KEY (guild_id, member_id)
);
CREATE TABLE removed_servers (
	guild_id BIGINT NOT NULL, 
	since DOUBLE NOT NULL, 
	PRIMARY KEY (guild_id)
);
CREATE TABLE results (
	id INTEGER NOT NULL, 
	guild_id BIGINT NOT NULL, 
	member_id BIGINT NOT NULL, 
	family TEXT NOT NULL, 
	net BIGINT NOT NULL, 
	at DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
CREATE TABLE season_marks (
	season_id BIGINT NOT NULL, 
	family TEXT NOT NULL, 
	member_id BIGINT NOT NULL, 
	closing BOOLEAN NOT NULL, 
	name TEXT NOT NULL, 
	net BIGINT NOT NULL, 
	hands BIGINT NOT NULL, 
	PRIMARY KEY (season_id, family, member_id, closing)
);
CREATE TABLE seasons (
	id INTEGER NOT NULL, 
	guild_id BIGINT NOT NULL, 
	name TEXT NOT NULL, 
	best INTEGER, 
	started_at DOUBLE NOT NULL, 
	ended_at DOUBLE, 
	PRIMARY KEY (id)
);
INSERT INTO "seasons" VALUES(1,1456074443980800028,'Winter',NULL,1767225600.0,NULL);
CREATE TABLE server_settings (
	guild_id BIGINT NOT NULL, 
	timezone TEXT, 
	organisers BIGINT, 
	mode TEXT, 
	blinds TEXT, 
	timer INTEGER, 
	bankroll BIGINT, 
	daily BIGINT, 
	dms BOOLEAN, 
	language TEXT, 
	resets INTEGER, 
	PRIMARY KEY (guild_id)
);
CREATE TABLE stakes (
	table_id BIGINT NOT NULL, 
	member_id BIGINT NOT NULL, 
	guild_id BIGINT NOT NULL, 
	chips BIGINT NOT NULL, 
	PRIMARY KEY (table_id, member_id)
);
INSERT INTO "stakes" VALUES(1456074443980800046,1456074443980800032,1456074443980800028,1250);
INSERT INTO "stakes" VALUES(1456074443980800046,1456074443980800033,1456074443980800028,1250);
INSERT INTO "stakes" VALUES(1456074443980800046,1456074443980800034,1456074443980800028,1250);
INSERT INTO "stakes" VALUES(1456074443980800046,1456074443980800037,1456074443980800028,1250);
INSERT INTO "stakes" VALUES(1456074443980800046,1456074443980800038,1456074443980800028,1250);
INSERT INTO "stakes" VALUES(1456074443980800046,1456074443980800040,1456074443980800028,1250);
INSERT INTO "stakes" VALUES(1456074443980800046,1456074443980800041,1456074443980800028,1250);
INSERT INTO "stakes" VALUES(1456074443980800046,1456074443980800042,1456074443980800028,1250);
CREATE TABLE standings (
	guild_id BIGINT NOT NULL, 
	family TEXT NOT NULL, 
	day INTEGER NOT NULL, 
	member_id BIGINT NOT NULL, 
	name TEXT NOT NULL, 
	net BIGINT NOT NULL, 
	hands BIGINT NOT NULL, 
	wins BIGINT NOT NULL, 
	entered BIGINT NOT NULL, 
	raised BIGINT NOT NULL, 
	showdowns BIGINT NOT NULL, 
	showdowns_won BIGINT NOT NULL, 
	tournaments BIGINT NOT NULL, 
	firsts BIGINT NOT NULL, 
	seconds BIGINT NOT NULL, 
	thirds BIGINT NOT NULL, 
	biggest_win BIGINT NOT NULL, 
	best_hand BIGINT NOT NULL, milli_blinds BIGINT DEFAULT '0' NOT NULL, 
	PRIMARY KEY (guild_id, family, day, member_id)
);
INSERT INTO "standings" VALUES(1456074443980800028,'poker',0,1456074443980800032,'Ann',0,2,1,1,0,1,1,0,0,0,0,0,1748408,0);
INSERT INTO "standings" VALUES(1456074443980800028,'poker',20454,1456074443980800032,'Ann',0,2,1,1,0,1,1,0,0,0,0,0,1748408,0);
INSERT INTO "standings" VALUES(1456074443980800028,'tournament',0,1456074443980800032,'Ann',0,2,1,1,0,1,1,0,0,0,0,0,1748408,0);
INSERT INTO "standings" VALUES(1456074443980800028,'tournament',20454,1456074443980800032,'Ann',0,2,1,1,0,1,1,0,0,0,0,0,1748408,0);
INSERT INTO "standings" VALUES(1456074443980800028,'poker',0,1456074443980800033,'Bo',0,2,0,0,0,0,0,0,0,0,0,0,0,0);
INSERT INTO "standings" VALUES(1456074443980800028,'poker',20454,1456074443980800033,'Bo',0,2,0,0,0,0,0,0,0,0,0,0,0,0);
INSERT INTO "standings" VALUES(1456074443980800028,'tournament',0,1456074443980800033,'Bo',0,2,0,0,0,0,0,0,0,0,0,0,0,0);
INSERT INTO "standings" VALUES(1456074443980800028,'tournament',20454,1456074443980800033,'Bo',0,2,0,0,0,0,0,0,0,0,0,0,0,0);
INSERT INTO "standings" VALUES(1456074443980800028,'poker',0,1456074443980800034,'Cy',0,2,0,0,0,0,0,0,0,0,0,0,0,0);
INSERT INTO "standings" VALUES(1456074443980800028,'poker',20454,1456074443980800034,'Cy',0,2,0,0,0,0,0,0,0,0,0,0,0,0);
INSERT INTO "standings" VALUES(1456074443980800028,'tournament',0,1456074443980800034,'Cy',0,2,0,0,0,0,0,0,0,0,0,0,0,0);
INSERT INTO "standings" VALUES(1456074443980800028,'tournament',20454,1456074443980800034,'Cy',0,2,0,0,0,0,0,0,0,0,0,0,0,0);
INSERT INTO "standings" VALUES(1456074443980800028,'poker',0,1456074443980800037,'Di',0,2,0,0,0,0,0,0,0,0,0,0,0,0);
INSERT INTO "standings" VALUES(1456074443980800028,'poker',20454,1456074443980800037,'Di',0,2,0,0,0,0,0,0,0,0,0,0,0,0);
INSERT INTO "standings" VALUES(1456074443980800028,'tournament',0,1456074443980800037,'Di',0,2,0,0,0,0,0,0,0,0,0,0,0,0);
INSERT INTO "standings" VALUES(1456074443980800028,'tournament',20454,1456074443980800037,'Di',0,2,0,0,0,0,0,0,0,0,0,0,0,0);
INSERT INTO "standings" VALUES(1456074443980800028,'poker',0,1456074443980800038,'Ed',0,2,0,0,0,0,0,0,0,0,0,0,0,0);
INSERT INTO "standings" VALUES(1456074443980800028,'poker',20454,1456074443980800038,'Ed',0,2,0,0,0,0,0,0,0,0,0,0,0,0);
INSERT INTO "standings" VALUES(1456074443980800028,'tournament',0,1456074443980800038,'Ed',0,2,0,0,0,0,0,0,0,0,0,0,0,0);
INSERT INTO "standings" VALUES(1456074443980800028,'tournament',20454,1456074443980800038,'Ed',0,2,0,0,0,0,0,0,0,0,0,0,0,0);
INSERT INTO "standings" VALUES(1456074443980800028,'poker',0,1456074443980800039,'Flo',0,2,0,1,0,1,0,0,0,0,0,0,973447,0);
INSERT INTO "standings" VALUES(1456074443980800028,'poker',20454,1456074443980800039,'Flo',0,2,0,1,0,1,0,0,0,0,0,0,973447,0);
INSERT INTO "standings" VALUES(1456074443980800028,'tournament',0,1456074443980800039,'Flo',0,2,0,1,0,1,0,0,0,0,0,0,973447,0);
INSERT INTO "standings" VALUES(1456074443980800028,'tournament',20454,1456074443980800039,'Flo',0,2,0,1,0,1,0,0,0,0,0,0,973447,0);
INSERT INTO "standings" VALUES(1456074443980800028,'poker',0,1456074443980800040,'Gus',0,2,1,1,1,1,1,0,0,0,0,0,973701,0);
INSERT INTO "standings" VALUES(1456074443980800028,'poker',20454,1456074443980800040,'Gus',0,2,1,1,1,1,1,0,0,0,0,0,973701,0);
INSERT INTO "standings" VALUES(1456074443980800028,'tournament',0,1456074443980800040,'Gus',0,2,1,1,1,1,1,0,0,0,0,0,973701,0);
INSERT INTO "standings" VALUES(1456074443980800028,'tournament',20454,1456074443980800040,'Gus',0,2,1,1,1,1,1,0,0,0,0,0,973701,0);
INSERT INTO "standings" VALUES(1456074443980800028,'poker',0,1456074443980800041,'Hal',0,2,0,0,0,0,0,0,0,0,0,0,0,0);
INSERT INTO "standings" VALUES(1456074443980800028,'poker',20454,1456074443980800041,'Hal',0,2,0,0,0,0,0,0,0,0,0,0,0,0);
INSERT INTO "standings" VALUES(1456074443980800028,'tournament',0,1456074443980800041,'Hal',0,2,0,0,0,0,0,0,0,0,0,0,0,0);
INSERT INTO "standings" VALUES(1456074443980800028,'tournament',20454,1456074443980800041,'Hal',0,2,0,0,0,0,0,0,0,0,0,0,0,0);
INSERT INTO "standings" VALUES(1456074443980800028,'poker',0,1456074443980800042,'Ivy',0,1,0,1,1,1,0,0,0,0,0,0,899719,0);
INSERT INTO "standings" VALUES(1456074443980800028,'poker',20454,1456074443980800042,'Ivy',0,1,0,1,1,1,0,0,0,0,0,0,899719,0);
INSERT INTO "standings" VALUES(1456074443980800028,'tournament',0,1456074443980800042,'Ivy',0,1,0,1,1,1,0,0,0,0,0,0,899719,0);
INSERT INTO "standings" VALUES(1456074443980800028,'tournament',20454,1456074443980800042,'Ivy',0,1,0,1,1,1,0,0,0,0,0,0,899719,0);
CREATE TABLE tables (
	id BIGINT NOT NULL, 
	guild_id BIGINT NOT NULL, 
	channel_id BIGINT NOT NULL, 
	closed BOOLEAN NOT NULL, 
	revision BIGINT NOT NULL, 
	game TEXT NOT NULL, 
	owed TEXT NOT NULL, 
	outbox TEXT NOT NULL, event_id BIGINT, 
	PRIMARY KEY (id)
);
INSERT INTO "tables" VALUES(1456074443980800068,1456074443980800028,1456074443980800068,0,28,'{"version":2,"mode":"event","table":{"seats":{"players":[{"name":"Bo","cards":"4dJs","id":1456074443980800033,"username":"user3","seat":0,"chips":1500,"computer":"","timeouts":0,"away":false,"idle_since":null,"wants_to_start":false,"must_accept":false,"kicked":false,"leaving":false,"hands":2,"has_moved":true,"time_bank":30,"queued":null,"queued_rebuy":null,"sits_out":false,"will_show":false,"straddles":false,"runs_it_twice":false,"skips_bomb_pots":false},{"name":"Hal","cards":"4h6s","id":1456074443980800041,"username":"user10","seat":1,"chips":1490,"computer":"","timeouts":0,"away":false,"idle_since":null,"wants_to_start":false,"must_accept":false,"kicked":false,"leaving":false,"hands":2,"has_moved":true,"time_bank":30,"queued":null,"queued_rebuy":null,"sits_out":false,"will_show":false,"straddles":false,"runs_it_twice":false,"skips_bomb_pots":false},{"name":"Di","cards":"Ts5h","id":1456074443980800037,"username":"user6","seat":2,"chips":1470,"computer":"","timeouts":0,"away":false,"idle_since":null,"wants_to_start":false,"must_accept":false,"kicked":false,"leaving":false,"hands":2,"has_moved":true,"time_bank":30,"queued":null,"queued_rebuy":null,"sits_out":false,"will_show":false,"straddles":false,"runs_it_twice":false,"skips_bomb_pots":false},{"name":"Ivy","cards":"","id":1456074443980800042,"username":"user11","seat":3,"chips":1500,"computer":"","timeouts":0,"away":false,"idle_since":null,"wants_to_start":false,"must_accept":false,"kicked":false,"leaving":false,"hands":0,"has_moved":false,"time_bank":30,"queued":null,"queued_rebuy":null,"sits_out":false,"will_show":false,"straddles":false,"runs_it_twice":false,"skips_bomb_pots":false},{"name":"Ann","cards":"3dQc","id":1456074443980800032,"username":"user2","seat":4,"chips":3010,"computer":"","timeouts":0,"away":false,"idle_since":null,"wants_to_start":false,"must_accept":false,"kicked":false,"leaving":false,"hands":2,"has_moved":true,"time_bank":30,"queued":null,"queued_rebuy":null,"sits_out":false,"will_show":false,"straddles":false,"runs_it_twice":false,"skips_bomb_pots":false},{"name":"Gus","cards":"Kd9d","id":1456074443980800040,"username":"user9","seat":5,"chips":3030,"computer":"","timeouts":0,"away":false,"idle_since":null,"wants_to_start":false,"must_accept":false,"kicked":false,"leaving":false,"hands":2,"has_moved":true,"time_bank":30,"queued":null,"queued_rebuy":null,"sits_out":false,"will_show":false,"straddles":false,"runs_it_twice":false,"skips_bomb_pots":false},{"name":"Ed","cards":"Ah9s","id":1456074443980800038,"username":"user7","seat":7,"chips":1500,"computer":"","timeouts":0,"away":false,"idle_since":null,"wants_to_start":false,"must_accept":false,"kicked":false,"leaving":false,"hands":2,"has_moved":true,"time_bank":30,"queued":null,"queued_rebuy":null,"sits_out":false,"will_show":false,"straddles":false,"runs_it_twice":false,"skips_bomb_pots":false},{"name":"Cy","cards":"Qd4s","id":1456074443980800034,"username":"user4","seat":8,"chips":1500,"computer":"","timeouts":0,"away":false,"idle_since":null,"wants_to_start":false,"must_accept":false,"kicked":false,"leaving":false,"hands":2,"has_moved":true,"time_bank":30,"queued":null,"queued_rebuy":null,"sits_out":false,"will_show":false,"straddles":false,"runs_it_twice":false,"skips_bomb_pots":false}],"host_id":null,"knocked_out_host":null,"kicked_at":{},"waiting":{"waiters":[]}},"timing":{"turn_seconds":300,"now":1767225635.0,"due":1767225935.0,"played":35.0,"age":35.0,"paused":false,"on_host_since":0.0,"time_bank_of":null},"shoe":{"cards":"","dealt":0},"rounds_dealt":3,"turn":26,"practice":false,"ending":null,"closed":false,"unseen":[{"hand":2,"player_id":1456074443980800033,"name":"Bo","cards":"Jd7d"},{"hand":2,"player_id":1456074443980800041,"name":"Hal","cards":"5hAd"},{"hand":2,"player_id":1456074443980800037,"name":"Di","cards":"9h5c"},{"hand":2,"player_id":1456074443980800032,"name":"Ann","cards":"QsQc"},{"hand":2,"player_id":1456074443980800038,"name":"Ed","cards":"Js6s"},{"hand":2,"player_id":1456074443980800034,"name":"Cy","cards":"9d3s"}],"shown":[],"asked_again":{},"quoted_farewell":null},"house":{"number":1,"level":1},"round":{"setup":{"entrants":[[1456074443980800032,"Ann",3010,"3dQc"],[1456074443980800040,"Gus",3030,"Kd9d"],[1456074443980800038,"Ed",1500,"Ah9s"],[1456074443980800034,"Cy",1500,"Qd4s"],[1456074443980800033,"Bo",1500,"4dJs"],[1456074443980800041,"Hal",1490,"4h6s"],[1456074443980800037,"Di",1470,"Ts5h"]],"blinds":[10,20,0,0,0,0,0],"antes":[],"min_bet":20,"posts":[0,0,0,0,0,0,0],"variant":"holdem","starts_on_the_flop":false,"twice":[],"board":"8h5d6c7h6d","stub":"Th3c8sKsJhJd5cTc4c8c2d3h3sAsTdQs7c5sAd2h7s9c8dKhJcAc6h9h7d2sKc2cQh","max_raises":50},"actions":[]},"last_result":null}','[{"version":2,"mode":"event","number":2,"round":{"PokerFacts":{"seats":[{"player_id":1456074443980800037,"name":"Di","cards":"9h5c","blind":10,"ante":0,"starting_stack":1480,"stack":1470,"shown":false,"post":0,"folded":true,"bet":0,"returned":0,"won":0,"strength":0,"second_strength":0,"playing":"","second_playing":""},{"player_id":1456074443980800032,"name":"Ann","cards":"QsQc","blind":20,"ante":0,"starting_stack":3030,"stack":3010,"shown":false,"post":0,"folded":true,"bet":0,"returned":0,"won":0,"strength":0,"second_strength":0,"playing":"","second_playing":""},{"player_id":1456074443980800040,"name":"Gus","cards":"Jh4d","blind":0,"ante":0,"starting_stack":1500,"stack":3030,"shown":true,"post":0,"folded":false,"bet":0,"returned":0,"won":3030,"strength":973701,"second_strength":0,"playing":"","second_playing":""},{"player_id":1456074443980800039,"name":"Flo","cards":"Th7s","blind":0,"ante":0,"starting_stack":1500,"stack":0,"shown":true,"post":0,"folded":false,"bet":0,"returned":0,"won":0,"strength":973447,"second_strength":0,"playing":"","second_playing":""},{"player_id":1456074443980800038,"name":"Ed","cards":"Js6s","blind":0,"ante":0,"starting_stack":1500,"stack":1500,"shown":false,"post":0,"folded":true,"bet":0,"returned":0,"won":0,"strength":0,"second_strength":0,"playing":"","second_playing":""},{"player_id":1456074443980800034,"name":"Cy","cards":"9d3s","blind":0,"ante":0,"starting_stack":1500,"stack":1500,"shown":false,"post":0,"folded":true,"bet":0,"returned":0,"won":0,"strength":0,"second_strength":0,"playing":"","second_playing":""},{"player_id":1456074443980800033,"name":"Bo","cards":"Jd7d","blind":0,"ante":0,"starting_stack":1500,"stack":1500,"shown":false,"post":0,"folded":true,"bet":0,"returned":0,"won":0,"strength":0,"second_strength":0,"playing":"","second_playing":""},{"player_id":1456074443980800041,"name":"Hal","cards":"5hAd","blind":0,"ante":0,"starting_stack":1490,"stack":1490,"shown":false,"post":0,"folded":true,"bet":0,"returned":0,"won":0,"strength":0,"second_strength":0,"playing":"","second_playing":""}],"min_bet":20,"board":"2c5d8dKcAh","events":[["raise",2,1500,true],["call",3,1500,true],["fold",4,0,false],["fold",5,0,false],["fold",6,0,false],["fold",7,0,false],["fold",0,0,false],["fold",1,0,false],["expose",-1,0,false],["board",-1,3,false],["board",-1,4,false],["board",-1,5,false]],"over":true,"exposed":true,"actor":null,"level":0,"pot":3030,"closed_pots":[3030],"awards":[[3030,[2,3],{"2":3030},0]],"winning_cards":"AhKcJh8d5d","variant":"holdem","is_bomb_pot":false,"runs_twice":false,"second_board":""}},"seats":[{"player_id":1456074443980800033,"name":"Bo","username":"user3","status":"","chips":1500,"wins":null,"bet":null},{"player_id":1456074443980800041,"name":"Hal","username":"user10","status":"","chips":1490,"wins":null,"bet":null},{"player_id":1456074443980800037,"name":"Di","username":"user6","status":"","chips":1470,"wins":null,"bet":null},{"player_id":1456074443980800042,"name":"Ivy","username":"user11","status":"waiting","chips":1500,"wins":null,"bet":null},{"player_id":1456074443980800032,"name":"Ann","username":"user2","status":"","chips":3010,"wins":null,"bet":null},{"player_id":1456074443980800040,"name":"Gus","username":"user9","status":"","chips":3030,"wins":null,"bet":null},{"player_id":1456074443980800039,"name":"Flo","username":"user8","status":"out","chips":0,"wins":null,"bet":null},{"player_id":1456074443980800038,"name":"Ed","username":"user7","status":"","chips":1500,"wins":null,"bet":null},{"player_id":1456074443980800034,"name":"Cy","username":"user4","status":"","chips":1500,"wins":null,"bet":null}],"stakes":{"small_blind":10,"big_blind":20,"level":1,"buy_in":1000,"speed":"","min_bet":0,"max_bet":0,"ante":0,"variant":"holdem"},"practice":false,"finishes":[],"shown":[]}]','{"message_id": 1456074590781440001, "posts": 3, "salt": "", "settled_page": 2, "ping_id": null, "pinged_turn": null, "seat_calls": {}, "greeted": [1456074443980800033, 1456074443980800041, 1456074443980800037, 1456074443980800042, 1456074443980800032, 1456074443980800040, 1456074443980800038, 1456074443980800034], "litter": [], "dm_page": 3, "dms_sent": [1456074443980800033, 1456074443980800041, 1456074443980800037, 1456074443980800032, 1456074443980800040, 1456074443980800038, 1456074443980800034], "dm_channels": {"1456074443980800033": 1456074469146624001, "1456074443980800041": 1456074469146624002, "1456074443980800037": 1456074469146624003, "1456074443980800042": 1456074469146624004, "1456074443980800032": 1456074469146624005, "1456074443980800040": 1456074469146624006, "1456074443980800039": 1456074469146624007, "1456074443980800038": 1456074469146624008, "1456074443980800034": 1456074469146624009}, "dms_closed": [], "told_dms_closed": []}',1456074443980800046);
CREATE UNIQUE INDEX one_table_a_channel ON tables (channel_id) WHERE NOT closed;
CREATE INDEX stakes_by_member ON stakes (guild_id, member_id);
CREATE INDEX results_by_member ON results (guild_id, member_id, family, id);
CREATE UNIQUE INDEX one_event_a_channel ON events (channel_id) WHERE NOT closed;
CREATE INDEX leaders_in_order ON leaders (guild_id, family, days, net, hands, member_id);
CREATE INDEX seasons_by_server ON seasons (guild_id);
CREATE INDEX hands_by_age ON hands (at);
CREATE INDEX players_by_hand ON hand_players (hand_id);
COMMIT;
