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
INSERT INTO "bankrolls" VALUES(1456074443980800028,1456074443980800032,7500,NULL);
INSERT INTO "bankrolls" VALUES(1456074443980800028,1456074443980800033,12000,NULL);
INSERT INTO "bankrolls" VALUES(1456074443980800028,1456074443980800034,8000,NULL);
INSERT INTO "bankrolls" VALUES(1456074443980800028,1456074443980800036,8000,NULL);
CREATE TABLE champions (
	guild_id BIGINT NOT NULL, 
	member_id BIGINT NOT NULL, 
	season_id BIGINT NOT NULL, 
	PRIMARY KEY (guild_id, member_id, season_id)
);
INSERT INTO "champions" VALUES(1456074443980800028,1456074443980800033,1);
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
INSERT INTO "dm_channels" VALUES(1456074443980800034,1456074469146624001);
INSERT INTO "dm_channels" VALUES(1456074443980800032,1456074469146624002);
INSERT INTO "dm_channels" VALUES(1456074443980800036,1456074469146624003);
INSERT INTO "dm_channels" VALUES(1456074443980800033,1456074469146624004);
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
INSERT INTO "events" VALUES(1456074620141568005,1456074443980800028,1456074443980800035,0,2,'{"version":1,"event":{"terms":{"name":"Friday","game":"omaha","entry":500,"stack":1500,"speed":"normal","seats":9,"turn_seconds":45,"late_minutes":0,"reentries":0,"ante":false,"official":true},"stage":"registering","contenders":{"1456074443980800032":{"id":1456074443980800032,"name":"Ann","username":"user2","computer":"","stack":1500,"entries":1,"is_in":true,"table":0,"seat":0,"away":false,"has_moved":false}},"seating":{"tables":{},"opened":0},"places":{"fallen":[],"wave":0,"prizes":[],"finishes":[]},"clock":{"played":0.0,"break_left":0.0,"waited":0.0,"paused":false},"given_up":0,"practice":false,"offer":null,"unanswered":[],"end":null},"organiser_id":1456074443980800038,"organiser":"Mo","start":1767380400.0,"repeats_from":1767380400.0,"time_zone":"Europe/Berlin","empty_weeks":0,"now":1767225642.0}','{"message_id": 1456074620141568006, "posts": 1, "scheduled_id": 1456074620141568007, "reminded_of": null, "told_out": {}, "told_of_offer": false, "told_results": false, "failed_offers": 0}');
INSERT INTO "events" VALUES(1456074704027648000,1456074443980800028,1456074443980800031,0,30,'{"version":1,"event":{"terms":{"name":"Winter opener","game":"holdem","entry":1000,"stack":1500,"speed":"normal","seats":9,"turn_seconds":300,"late_minutes":0,"reentries":0,"ante":false,"official":true},"stage":"closed","contenders":{"1456074443980800032":{"id":1456074443980800032,"name":"Ann","username":"user2","computer":"","stack":1480,"entries":1,"is_in":true,"table":1,"seat":6,"away":false,"has_moved":true},"1456074443980800033":{"id":1456074443980800033,"name":"Bo","username":"user3","computer":"","stack":1480,"entries":1,"is_in":true,"table":1,"seat":2,"away":false,"has_moved":true},"1456074443980800034":{"id":1456074443980800034,"name":"Cy","username":"user4","computer":"","stack":1480,"entries":1,"is_in":true,"table":1,"seat":0,"away":false,"has_moved":true},"1456074443980800036":{"id":1456074443980800036,"name":"Di","username":"user5","computer":"","stack":1560,"entries":1,"is_in":true,"table":1,"seat":4,"away":false,"has_moved":true}},"seating":{"tables":{"1":{"blinds":{"small":[4,1456074443980800036],"big":[6,1456074443980800032]},"in_hand":true,"has_turn":false,"is_final":false}},"opened":1},"places":{"fallen":[],"wave":0,"prizes":[4000,0,0,0],"finishes":[]},"clock":{"played":192.01,"break_left":0.0,"waited":0.0,"paused":false},"given_up":0,"practice":false,"offer":null,"unanswered":[1456074443980800033,1456074443980800034,1456074443980800036],"end":null},"organiser_id":1456074443980800038,"organiser":"Mo","start":null,"repeats_from":null,"time_zone":"Europe/Berlin","empty_weeks":0,"now":1767225854.01}','{"message_id": 1456074704027648001, "posts": 1, "scheduled_id": null, "reminded_of": null, "told_out": {}, "told_of_offer": false, "told_results": false, "failed_offers": 1}');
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
INSERT INTO "hand_players" VALUES(1456074443980800028,1456074443980800032,1);
INSERT INTO "hand_players" VALUES(1456074443980800028,1456074443980800036,1);
INSERT INTO "hand_players" VALUES(1456074443980800028,1456074443980800033,1);
INSERT INTO "hand_players" VALUES(1456074443980800028,1456074443980800034,1);
INSERT INTO "hand_players" VALUES(1456074443980800028,1456074443980800033,2);
INSERT INTO "hand_players" VALUES(1456074443980800028,1456074443980800036,2);
INSERT INTO "hand_players" VALUES(1456074443980800028,1456074443980800032,2);
INSERT INTO "hand_players" VALUES(1456074443980800028,1456074443980800034,2);
CREATE TABLE hands (
	id INTEGER NOT NULL, 
	title TEXT NOT NULL, 
	record TEXT NOT NULL, 
	at DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "hands" VALUES(1,'','{"version":2,"hand":{"seats":[{"player_id":1456074443980800032,"name":"Ann","cards":"Ts8d","blind":10,"ante":0,"starting_stack":1500,"stack":0,"shown":true,"post":0,"folded":false,"bet":0,"returned":0,"won":0,"strength":1190535,"second_strength":0,"playing":"","second_playing":""},{"player_id":1456074443980800036,"name":"Di","cards":"4dJh","blind":20,"ante":0,"starting_stack":1500,"stack":0,"shown":true,"post":0,"folded":false,"bet":0,"returned":0,"won":0,"strength":1190773,"second_strength":0,"playing":"","second_playing":""},{"player_id":1456074443980800033,"name":"Bo","cards":"7d6d","blind":0,"ante":0,"starting_stack":1500,"stack":6000,"shown":true,"post":0,"folded":false,"bet":0,"returned":0,"won":6000,"strength":2585126,"second_strength":0,"playing":"","second_playing":""},{"player_id":1456074443980800034,"name":"Cy","cards":"TcAc","blind":0,"ante":0,"starting_stack":1500,"stack":0,"shown":true,"post":0,"folded":false,"bet":0,"returned":0,"won":0,"strength":1191591,"second_strength":0,"playing":"","second_playing":""}],"min_bet":20,"board":"3h5s2s2h7h","events":[["call",2,20,false],["call",3,20,false],["call",0,10,false],["check",1,0,false],["board",-1,3,false],["check",0,0,false],["bet",1,1480,true],["call",2,1480,true],["call",3,1480,true],["call",0,1480,true],["expose",-1,0,false],["board",-1,4,false],["board",-1,5,false]],"over":true,"exposed":true,"actor":null,"level":0,"pot":6000,"closed_pots":[6000],"awards":[[6000,[0,1,2,3],{"2":6000},0]],"winning_cards":"7d7h2s2h6d","variant":"holdem","is_bomb_pot":false,"runs_twice":false,"second_board":""},"actions":["p3 cc","p4 cc","p1 cc","p2 cc","d db 3h5s2s","p1 cc","p2 cbr 1480","p3 cc","p4 cc","p1 cc","p1 sm Ts8d","p2 sm 4dJh","p3 sm 7d6d","p4 sm TcAc","d db 2h","d db 7h"],"mode":"event","stakes":{"small_blind":10,"big_blind":20,"level":1,"buy_in":1000,"speed":"","min_bet":0,"max_bet":0,"ante":0,"variant":"holdem"},"practice":false,"quoted":null,"number":1}',1767225610.0);
INSERT INTO "hands" VALUES(2,'','{"version":2,"hand":{"seats":[{"player_id":1456074443980800033,"name":"Bo","cards":"9h4h","blind":10,"ante":0,"starting_stack":1500,"stack":1480,"shown":true,"post":0,"folded":false,"bet":0,"returned":0,"won":0,"strength":764294,"second_strength":0,"playing":"","second_playing":""},{"player_id":1456074443980800036,"name":"Di","cards":"Qc8s","blind":20,"ante":0,"starting_stack":1500,"stack":1560,"shown":true,"post":0,"folded":false,"bet":0,"returned":0,"won":80,"strength":1608890,"second_strength":0,"playing":"","second_playing":""},{"player_id":1456074443980800032,"name":"Ann","cards":"Ad5c","blind":0,"ante":0,"starting_stack":1500,"stack":1480,"shown":true,"post":0,"folded":false,"bet":0,"returned":0,"won":0,"strength":965254,"second_strength":0,"playing":"","second_playing":""},{"player_id":1456074443980800034,"name":"Cy","cards":"9d5d","blind":0,"ante":0,"starting_stack":1500,"stack":1480,"shown":true,"post":0,"folded":false,"bet":0,"returned":0,"won":0,"strength":764294,"second_strength":0,"playing":"","second_playing":""}],"min_bet":20,"board":"JsTh6d3s8d","events":[["call",2,20,false],["call",3,20,false],["call",0,10,false],["check",1,0,false],["board",-1,3,false],["check",0,0,false],["check",1,0,false],["check",2,0,false],["check",3,0,false],["board",-1,4,false],["check",0,0,false],["check",1,0,false],["check",2,0,false],["check",3,0,false],["board",-1,5,false],["check",0,0,false],["check",1,0,false],["check",2,0,false],["check",3,0,false],["expose",-1,0,false]],"over":true,"exposed":true,"actor":null,"level":0,"pot":80,"closed_pots":[80],"awards":[[80,[0,1,2,3],{"1":80},0]],"winning_cards":"8s8dQcJsTh","variant":"holdem","is_bomb_pot":false,"runs_twice":false,"second_board":""},"actions":["p3 cc","p4 cc","p1 cc","p2 cc","d db JsTh6d","p1 cc","p2 cc","p3 cc","p4 cc","d db 3s","p1 cc","p2 cc","p3 cc","p4 cc","d db 8d","p1 cc","p2 cc","p3 cc","p4 cc","p1 sm 9h4h","p2 sm Qc8s","p3 sm Ad5c","p4 sm 9d5d"],"mode":"event","stakes":{"small_blind":10,"big_blind":20,"level":1,"buy_in":1000,"speed":"","min_bet":0,"max_bet":0,"ante":0,"variant":"holdem"},"practice":false,"quoted":null,"number":1}',1767225668.0);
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
INSERT INTO "leaders" VALUES(1456074443980800028,'poker',7,1456074443980800032,-1000,2);
INSERT INTO "leaders" VALUES(1456074443980800028,'poker',30,1456074443980800032,-1000,2);
INSERT INTO "leaders" VALUES(1456074443980800028,'poker',0,1456074443980800032,-1000,2);
INSERT INTO "leaders" VALUES(1456074443980800028,'tournament',7,1456074443980800032,-1000,2);
INSERT INTO "leaders" VALUES(1456074443980800028,'tournament',30,1456074443980800032,-1000,2);
INSERT INTO "leaders" VALUES(1456074443980800028,'tournament',0,1456074443980800032,-1000,2);
INSERT INTO "leaders" VALUES(1456074443980800028,'poker',7,1456074443980800033,3000,2);
INSERT INTO "leaders" VALUES(1456074443980800028,'poker',30,1456074443980800033,3000,2);
INSERT INTO "leaders" VALUES(1456074443980800028,'poker',0,1456074443980800033,3000,2);
INSERT INTO "leaders" VALUES(1456074443980800028,'tournament',7,1456074443980800033,3000,2);
INSERT INTO "leaders" VALUES(1456074443980800028,'tournament',30,1456074443980800033,3000,2);
INSERT INTO "leaders" VALUES(1456074443980800028,'tournament',0,1456074443980800033,3000,2);
INSERT INTO "leaders" VALUES(1456074443980800028,'poker',7,1456074443980800034,-1000,2);
INSERT INTO "leaders" VALUES(1456074443980800028,'poker',30,1456074443980800034,-1000,2);
INSERT INTO "leaders" VALUES(1456074443980800028,'poker',0,1456074443980800034,-1000,2);
INSERT INTO "leaders" VALUES(1456074443980800028,'tournament',7,1456074443980800034,-1000,2);
INSERT INTO "leaders" VALUES(1456074443980800028,'tournament',30,1456074443980800034,-1000,2);
INSERT INTO "leaders" VALUES(1456074443980800028,'tournament',0,1456074443980800034,-1000,2);
INSERT INTO "leaders" VALUES(1456074443980800028,'poker',7,1456074443980800036,-1000,2);
INSERT INTO "leaders" VALUES(1456074443980800028,'poker',30,1456074443980800036,-1000,2);
INSERT INTO "leaders" VALUES(1456074443980800028,'poker',0,1456074443980800036,-1000,2);
INSERT INTO "leaders" VALUES(1456074443980800028,'tournament',7,1456074443980800036,-1000,2);
INSERT INTO "leaders" VALUES(1456074443980800028,'tournament',30,1456074443980800036,-1000,2);
INSERT INTO "leaders" VALUES(1456074443980800028,'tournament',0,1456074443980800036,-1000,2);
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
INSERT INTO "ledger" VALUES(2,1456074443980800028,1456074443980800032,-1000,'entry',1456074443980800043,NULL,1767225600.0);
INSERT INTO "ledger" VALUES(3,1456074443980800028,1456074443980800033,10000,'start',NULL,NULL,1767225600.0);
INSERT INTO "ledger" VALUES(4,1456074443980800028,1456074443980800033,-1000,'entry',1456074443980800043,NULL,1767225600.0);
INSERT INTO "ledger" VALUES(5,1456074443980800028,1456074443980800034,10000,'start',NULL,NULL,1767225600.0);
INSERT INTO "ledger" VALUES(6,1456074443980800028,1456074443980800034,-1000,'entry',1456074443980800043,NULL,1767225600.0);
INSERT INTO "ledger" VALUES(7,1456074443980800028,1456074443980800036,10000,'start',NULL,NULL,1767225600.0);
INSERT INTO "ledger" VALUES(8,1456074443980800028,1456074443980800036,-1000,'entry',1456074443980800043,NULL,1767225600.0);
INSERT INTO "ledger" VALUES(9,1456074443980800028,1456074443980800033,4000,'prize',1456074443980800043,NULL,1767225610.0);
INSERT INTO "ledger" VALUES(10,1456074443980800028,1456074443980800032,-500,'entry',1456074620141568005,NULL,1767225642.0);
INSERT INTO "ledger" VALUES(11,1456074443980800028,1456074443980800032,-1000,'entry',1456074704027648000,NULL,1767225662.0);
INSERT INTO "ledger" VALUES(12,1456074443980800028,1456074443980800033,-1000,'entry',1456074704027648000,NULL,1767225662.0);
INSERT INTO "ledger" VALUES(13,1456074443980800028,1456074443980800034,-1000,'entry',1456074704027648000,NULL,1767225662.0);
INSERT INTO "ledger" VALUES(14,1456074443980800028,1456074443980800036,-1000,'entry',1456074704027648000,NULL,1767225662.0);
CREATE TABLE night_results (
	season_id BIGINT NOT NULL, 
	event_id BIGINT NOT NULL, 
	player_id BIGINT NOT NULL, 
	name TEXT NOT NULL, 
	place INTEGER NOT NULL, 
	points DOUBLE NOT NULL, 
	PRIMARY KEY (season_id, event_id, player_id)
);
INSERT INTO "night_results" VALUES(1,1456074443980800043,1456074443980800034,'Cy',2,1.18963803358411563944e+01);
INSERT INTO "night_results" VALUES(1,1456074443980800043,1456074443980800032,'Ann',2,1.18963803358411563944e+01);
INSERT INTO "night_results" VALUES(1,1456074443980800043,1456074443980800036,'Di',2,1.18963803358411563944e+01);
INSERT INTO "night_results" VALUES(1,1456074443980800043,1456074443980800033,'Bo',1,20.0);
CREATE TABLE nights (
	season_id BIGINT NOT NULL, 
	event_id BIGINT NOT NULL, 
	name TEXT NOT NULL, 
	at DOUBLE NOT NULL, 
	struck_by BIGINT, 
	PRIMARY KEY (season_id, event_id)
);
INSERT INTO "nights" VALUES(1,1456074443980800043,'Autumn final',1767225610.0,NULL);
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
INSERT INTO "results" VALUES(1,1456074443980800028,1456074443980800032,'poker',-1000,1767225610.0);
INSERT INTO "results" VALUES(2,1456074443980800028,1456074443980800033,'poker',3000,1767225610.0);
INSERT INTO "results" VALUES(3,1456074443980800028,1456074443980800034,'poker',-1000,1767225610.0);
INSERT INTO "results" VALUES(4,1456074443980800028,1456074443980800036,'poker',-1000,1767225610.0);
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
INSERT INTO "season_marks" VALUES(1,'poker',1456074443980800032,1,'Ann',-1000,1);
INSERT INTO "season_marks" VALUES(1,'poker',1456074443980800033,1,'Bo',3000,1);
INSERT INTO "season_marks" VALUES(1,'poker',1456074443980800034,1,'Cy',-1000,1);
INSERT INTO "season_marks" VALUES(1,'poker',1456074443980800036,1,'Di',-1000,1);
INSERT INTO "season_marks" VALUES(1,'tournament',1456074443980800032,1,'Ann',-1000,1);
INSERT INTO "season_marks" VALUES(1,'tournament',1456074443980800033,1,'Bo',3000,1);
INSERT INTO "season_marks" VALUES(1,'tournament',1456074443980800034,1,'Cy',-1000,1);
INSERT INTO "season_marks" VALUES(1,'tournament',1456074443980800036,1,'Di',-1000,1);
INSERT INTO "season_marks" VALUES(2,'poker',1456074443980800032,0,'Ann',-1000,1);
INSERT INTO "season_marks" VALUES(2,'poker',1456074443980800033,0,'Bo',3000,1);
INSERT INTO "season_marks" VALUES(2,'poker',1456074443980800034,0,'Cy',-1000,1);
INSERT INTO "season_marks" VALUES(2,'poker',1456074443980800036,0,'Di',-1000,1);
INSERT INTO "season_marks" VALUES(2,'tournament',1456074443980800032,0,'Ann',-1000,1);
INSERT INTO "season_marks" VALUES(2,'tournament',1456074443980800033,0,'Bo',3000,1);
INSERT INTO "season_marks" VALUES(2,'tournament',1456074443980800034,0,'Cy',-1000,1);
INSERT INTO "season_marks" VALUES(2,'tournament',1456074443980800036,0,'Di',-1000,1);
CREATE TABLE seasons (
	id INTEGER NOT NULL, 
	guild_id BIGINT NOT NULL, 
	name TEXT NOT NULL, 
	best INTEGER, 
	started_at DOUBLE NOT NULL, 
	ended_at DOUBLE, 
	PRIMARY KEY (id)
);
INSERT INTO "seasons" VALUES(1,1456074443980800028,'Autumn',NULL,1767225600.0,1767225642.0);
INSERT INTO "seasons" VALUES(2,1456074443980800028,'Winter',6,1767225642.0,NULL);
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
INSERT INTO "server_settings" VALUES(1456074443980800028,'Europe/Berlin',NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL,NULL);
CREATE TABLE stakes (
	table_id BIGINT NOT NULL, 
	member_id BIGINT NOT NULL, 
	guild_id BIGINT NOT NULL, 
	chips BIGINT NOT NULL, 
	PRIMARY KEY (table_id, member_id)
);
INSERT INTO "stakes" VALUES(1456074620141568005,1456074443980800032,1456074443980800028,500);
INSERT INTO "stakes" VALUES(1456074704027648000,1456074443980800032,1456074443980800028,987);
INSERT INTO "stakes" VALUES(1456074704027648000,1456074443980800033,1456074443980800028,987);
INSERT INTO "stakes" VALUES(1456074704027648000,1456074443980800034,1456074443980800028,986);
INSERT INTO "stakes" VALUES(1456074704027648000,1456074443980800036,1456074443980800028,1040);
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
INSERT INTO "standings" VALUES(1456074443980800028,'poker',0,1456074443980800032,'Ann',-1000,2,0,2,0,2,0,1,0,1,0,0,1190535,0);
INSERT INTO "standings" VALUES(1456074443980800028,'poker',20454,1456074443980800032,'Ann',-1000,2,0,2,0,2,0,1,0,1,0,0,1190535,0);
INSERT INTO "standings" VALUES(1456074443980800028,'tournament',0,1456074443980800032,'Ann',-1000,2,0,2,0,2,0,1,0,1,0,0,1190535,0);
INSERT INTO "standings" VALUES(1456074443980800028,'tournament',20454,1456074443980800032,'Ann',-1000,2,0,2,0,2,0,1,0,1,0,0,1190535,0);
INSERT INTO "standings" VALUES(1456074443980800028,'poker',0,1456074443980800033,'Bo',3000,2,1,2,0,2,1,1,1,0,0,0,2585126,0);
INSERT INTO "standings" VALUES(1456074443980800028,'poker',20454,1456074443980800033,'Bo',3000,2,1,2,0,2,1,1,1,0,0,0,2585126,0);
INSERT INTO "standings" VALUES(1456074443980800028,'tournament',0,1456074443980800033,'Bo',3000,2,1,2,0,2,1,1,1,0,0,0,2585126,0);
INSERT INTO "standings" VALUES(1456074443980800028,'tournament',20454,1456074443980800033,'Bo',3000,2,1,2,0,2,1,1,1,0,0,0,2585126,0);
INSERT INTO "standings" VALUES(1456074443980800028,'poker',0,1456074443980800034,'Cy',-1000,2,0,2,0,2,0,1,0,1,0,0,1191591,0);
INSERT INTO "standings" VALUES(1456074443980800028,'poker',20454,1456074443980800034,'Cy',-1000,2,0,2,0,2,0,1,0,1,0,0,1191591,0);
INSERT INTO "standings" VALUES(1456074443980800028,'tournament',0,1456074443980800034,'Cy',-1000,2,0,2,0,2,0,1,0,1,0,0,1191591,0);
INSERT INTO "standings" VALUES(1456074443980800028,'tournament',20454,1456074443980800034,'Cy',-1000,2,0,2,0,2,0,1,0,1,0,0,1191591,0);
INSERT INTO "standings" VALUES(1456074443980800028,'poker',0,1456074443980800036,'Di',-1000,2,1,0,0,2,1,1,0,1,0,0,1608890,0);
INSERT INTO "standings" VALUES(1456074443980800028,'poker',20454,1456074443980800036,'Di',-1000,2,1,0,0,2,1,1,0,1,0,0,1608890,0);
INSERT INTO "standings" VALUES(1456074443980800028,'tournament',0,1456074443980800036,'Di',-1000,2,1,0,0,2,1,1,0,1,0,0,1608890,0);
INSERT INTO "standings" VALUES(1456074443980800028,'tournament',20454,1456074443980800036,'Di',-1000,2,1,0,0,2,1,1,0,1,0,0,1608890,0);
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
INSERT INTO "tables" VALUES(1456074704027648012,1456074443980800028,1456074704027648012,0,21,'{"version":2,"mode":"event","table":{"seats":{"players":[{"name":"Cy","cards":"8s9d","id":1456074443980800034,"username":"user4","seat":0,"chips":1480,"computer":"","timeouts":0,"away":false,"idle_since":null,"wants_to_start":false,"must_accept":false,"kicked":false,"leaving":false,"hands":1,"has_moved":true,"time_bank":30,"queued":null,"queued_rebuy":null,"sits_out":false,"will_show":false,"straddles":false,"runs_it_twice":false,"skips_bomb_pots":false},{"name":"Bo","cards":"9sAs","id":1456074443980800033,"username":"user3","seat":2,"chips":1480,"computer":"","timeouts":0,"away":false,"idle_since":null,"wants_to_start":false,"must_accept":false,"kicked":false,"leaving":false,"hands":1,"has_moved":true,"time_bank":30,"queued":null,"queued_rebuy":null,"sits_out":false,"will_show":false,"straddles":false,"runs_it_twice":false,"skips_bomb_pots":false},{"name":"Di","cards":"Ks4s","id":1456074443980800036,"username":"user5","seat":4,"chips":1560,"computer":"","timeouts":0,"away":false,"idle_since":null,"wants_to_start":false,"must_accept":false,"kicked":false,"leaving":false,"hands":1,"has_moved":true,"time_bank":30,"queued":null,"queued_rebuy":null,"sits_out":false,"will_show":false,"straddles":false,"runs_it_twice":false,"skips_bomb_pots":false},{"name":"Ann","cards":"QhJs","id":1456074443980800032,"username":"user2","seat":6,"chips":1480,"computer":"","timeouts":0,"away":false,"idle_since":null,"wants_to_start":false,"must_accept":false,"kicked":false,"leaving":false,"hands":1,"has_moved":true,"time_bank":30,"queued":null,"queued_rebuy":null,"sits_out":false,"will_show":false,"straddles":false,"runs_it_twice":false,"skips_bomb_pots":false}],"host_id":null,"knocked_out_host":null,"kicked_at":{},"waiting":{"waiters":[]}},"timing":{"turn_seconds":300,"now":1767225854.01,"due":1767226154.01,"played":12.0,"age":192.00999999046326,"paused":false,"on_host_since":0.0,"time_bank_of":null},"shoe":{"cards":"","dealt":0},"rounds_dealt":2,"turn":18,"practice":false,"ending":null,"closed":false,"unseen":[],"shown":[],"asked_again":{},"quoted_farewell":null},"house":{"number":1,"level":1},"round":{"setup":{"entrants":[[1456074443980800036,"Di",1560,"Ks4s"],[1456074443980800032,"Ann",1480,"QhJs"],[1456074443980800034,"Cy",1480,"8s9d"],[1456074443980800033,"Bo",1480,"9sAs"]],"blinds":[10,20,0,0],"antes":[],"min_bet":20,"posts":[0,0,0,0],"variant":"holdem","starts_on_the_flop":false,"twice":[],"board":"QcKdQdTdAh","stub":"Qs6s2h3s5h8hTs5dKh5cTc4d2d3d8c6d4c6h7c5sAdJdTh9c8d7hJcAc9h7d2sKc2c3cJh7s4h6c3h","max_raises":50},"actions":[]},"last_result":null}','[{"version":2,"mode":"event","number":1,"round":{"PokerFacts":{"seats":[{"player_id":1456074443980800033,"name":"Bo","cards":"9h4h","blind":10,"ante":0,"starting_stack":1500,"stack":1480,"shown":true,"post":0,"folded":false,"bet":0,"returned":0,"won":0,"strength":764294,"second_strength":0,"playing":"","second_playing":""},{"player_id":1456074443980800036,"name":"Di","cards":"Qc8s","blind":20,"ante":0,"starting_stack":1500,"stack":1560,"shown":true,"post":0,"folded":false,"bet":0,"returned":0,"won":80,"strength":1608890,"second_strength":0,"playing":"","second_playing":""},{"player_id":1456074443980800032,"name":"Ann","cards":"Ad5c","blind":0,"ante":0,"starting_stack":1500,"stack":1480,"shown":true,"post":0,"folded":false,"bet":0,"returned":0,"won":0,"strength":965254,"second_strength":0,"playing":"","second_playing":""},{"player_id":1456074443980800034,"name":"Cy","cards":"9d5d","blind":0,"ante":0,"starting_stack":1500,"stack":1480,"shown":true,"post":0,"folded":false,"bet":0,"returned":0,"won":0,"strength":764294,"second_strength":0,"playing":"","second_playing":""}],"min_bet":20,"board":"JsTh6d3s8d","events":[["call",2,20,false],["call",3,20,false],["call",0,10,false],["check",1,0,false],["board",-1,3,false],["check",0,0,false],["check",1,0,false],["check",2,0,false],["check",3,0,false],["board",-1,4,false],["check",0,0,false],["check",1,0,false],["check",2,0,false],["check",3,0,false],["board",-1,5,false],["check",0,0,false],["check",1,0,false],["check",2,0,false],["check",3,0,false],["expose",-1,0,false]],"over":true,"exposed":true,"actor":null,"level":0,"pot":80,"closed_pots":[80],"awards":[[80,[0,1,2,3],{"1":80},0]],"winning_cards":"8s8dQcJsTh","variant":"holdem","is_bomb_pot":false,"runs_twice":false,"second_board":""}},"seats":[{"player_id":1456074443980800034,"name":"Cy","username":"user4","status":"","chips":1480,"wins":null,"bet":null},{"player_id":1456074443980800033,"name":"Bo","username":"user3","status":"","chips":1480,"wins":null,"bet":null},{"player_id":1456074443980800036,"name":"Di","username":"user5","status":"","chips":1560,"wins":null,"bet":null},{"player_id":1456074443980800032,"name":"Ann","username":"user2","status":"","chips":1480,"wins":null,"bet":null}],"stakes":{"small_blind":10,"big_blind":20,"level":1,"buy_in":1000,"speed":"","min_bet":0,"max_bet":0,"ante":0,"variant":"holdem"},"practice":false,"finishes":[],"shown":[]}]','{"message_id": 1456075509375959041, "posts": 2, "salt": "", "settled_page": 1, "ping_id": null, "pinged_turn": null, "seat_calls": {}, "greeted": [1456074443980800034, 1456074443980800033, 1456074443980800036, 1456074443980800032], "litter": [], "dm_page": 2, "dms_sent": [1456074443980800034, 1456074443980800033, 1456074443980800036, 1456074443980800032], "dm_channels": {"1456074443980800032": 1456074469146624002, "1456074443980800033": 1456074469146624004, "1456074443980800034": 1456074469146624001, "1456074443980800036": 1456074469146624003}, "dms_closed": [], "told_dms_closed": []}',1456074704027648000);
CREATE UNIQUE INDEX one_table_a_channel ON tables (channel_id) WHERE NOT closed;
CREATE INDEX stakes_by_member ON stakes (guild_id, member_id);
CREATE INDEX results_by_member ON results (guild_id, member_id, family, id);
CREATE UNIQUE INDEX one_event_a_channel ON events (channel_id) WHERE NOT closed;
CREATE INDEX leaders_in_order ON leaders (guild_id, family, days, net, hands, member_id);
CREATE INDEX seasons_by_server ON seasons (guild_id);
CREATE INDEX hands_by_age ON hands (at);
CREATE INDEX players_by_hand ON hand_players (hand_id);
COMMIT;
