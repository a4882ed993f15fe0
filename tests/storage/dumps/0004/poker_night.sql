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
INSERT INTO "bankrolls" VALUES(1456074443980800028,1456074443980800032,7000,NULL);
INSERT INTO "bankrolls" VALUES(1456074443980800028,1456074443980800033,7000,NULL);
INSERT INTO "bankrolls" VALUES(1456074443980800028,1456074443980800034,11000,NULL);
INSERT INTO "bankrolls" VALUES(1456074443980800028,45132380204118,0,NULL);
INSERT INTO "bankrolls" VALUES(1456074443980800028,1456074443980800035,9000,NULL);
INSERT INTO "bankrolls" VALUES(1456074443980800028,1456074443980800036,9000,NULL);
INSERT INTO "bankrolls" VALUES(1456074443980800028,1456074443980800037,9000,NULL);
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
INSERT INTO "dm_channels" VALUES(1456074443980800034,1456074469146624001);
INSERT INTO "dm_channels" VALUES(1456074443980800032,1456074469146624003);
INSERT INTO "dm_channels" VALUES(1456074443980800036,1456074523672576004);
INSERT INTO "dm_channels" VALUES(1456074443980800035,1456074523672576005);
INSERT INTO "dm_channels" VALUES(1456074443980800037,1456074523672576006);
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
INSERT INTO "events" VALUES(1456074498506752007,1456074443980800028,1456074443980800031,0,14,'{"version":1,"event":{"terms":{"name":"Second night","game":"holdem","entry":1000,"stack":1500,"speed":"normal","seats":4,"turn_seconds":120,"late_minutes":30,"reentries":1,"ante":false,"official":true},"stage":"late","contenders":{"1456074443980800032":{"id":1456074443980800032,"name":"Ann","username":"user2","computer":"","stack":1500,"entries":1,"is_in":true,"table":1,"seat":0,"away":false,"has_moved":true},"1456074443980800033":{"id":1456074443980800033,"name":"Bo","username":"user3","computer":"","stack":1500,"entries":1,"is_in":true,"table":2,"seat":3,"away":false,"has_moved":false},"1456074443980800034":{"id":1456074443980800034,"name":"Cy","username":"user4","computer":"","stack":1500,"entries":1,"is_in":true,"table":2,"seat":6,"away":false,"has_moved":false},"1456074443980800035":{"id":1456074443980800035,"name":"Di","username":"user5","computer":"","stack":1500,"entries":1,"is_in":true,"table":1,"seat":6,"away":false,"has_moved":false},"1456074443980800036":{"id":1456074443980800036,"name":"Ed","username":"user6","computer":"","stack":1500,"entries":1,"is_in":true,"table":1,"seat":3,"away":false,"has_moved":false},"1456074443980800037":{"id":1456074443980800037,"name":"Flo","username":"user7","computer":"","stack":1500,"entries":1,"is_in":true,"table":2,"seat":0,"away":false,"has_moved":true}},"seating":{"tables":{"1":{"blinds":{"small":[3,1456074443980800036],"big":[6,1456074443980800035]},"in_hand":true,"has_turn":false,"is_final":false},"2":{"blinds":{"small":[3,1456074443980800033],"big":[6,1456074443980800034]},"in_hand":true,"has_turn":false,"is_final":false}},"opened":2},"places":{"fallen":[],"wave":0,"prizes":[],"finishes":[]},"clock":{"played":7.0,"break_left":0.0,"waited":0.0,"paused":false},"given_up":0,"practice":false,"offer":null,"end":null},"organiser_id":1456074443980800040,"organiser":"Mo","start":null,"repeats_from":null,"time_zone":"Europe/London","empty_weeks":0,"now":1767225620.0}','{"message_id": 1456074498506752008, "posts": 1, "scheduled_id": null, "reminded_of": null, "told_out": {}, "told_of_offer": false, "told_results": false}');
CREATE TABLE forgotten (
	guild_id BIGINT NOT NULL,
	digest TEXT NOT NULL,
	secret TEXT NOT NULL,
	balance BIGINT NOT NULL,
	topped_up_on INTEGER,
	until DOUBLE NOT NULL,
	PRIMARY KEY (guild_id, digest)
);
INSERT INTO "forgotten" VALUES(1456074443980800028,'b66d79c2910c485b9e4fbadb9c10864d8722b7369bdd4cb8e0796deafe38418d','4da0753ae120d1628ae5210721a1172b023dc2becbc0739ef311e2156befa216',9000,NULL,1769817613.0);
CREATE TABLE hand_players (
	guild_id BIGINT NOT NULL,
	member_id BIGINT NOT NULL,
	hand_id BIGINT NOT NULL,
	PRIMARY KEY (guild_id, member_id, hand_id)
);
INSERT INTO "hand_players" VALUES(1456074443980800028,1456074443980800034,1);
INSERT INTO "hand_players" VALUES(1456074443980800028,45132380204118,1);
INSERT INTO "hand_players" VALUES(1456074443980800028,1456074443980800032,1);
INSERT INTO "hand_players" VALUES(1456074443980800028,1456074443980800033,1);
CREATE TABLE hands (
	id INTEGER NOT NULL,
	title TEXT NOT NULL,
	record TEXT NOT NULL,
	at DOUBLE NOT NULL,
	PRIMARY KEY (id)
);
INSERT INTO "hands" VALUES(1,'','{"version":2,"hand":{"seats":[{"player_id":1456074443980800034,"name":"Cy","cards":"9s2c","blind":10,"ante":0,"starting_stack":1500,"stack":6000,"shown":true,"post":0,"folded":false,"bet":0,"returned":0,"won":6000,"strength":2795931,"second_strength":0,"playing":"","second_playing":""},{"player_id":45132380204118,"name":"Former member","cards":"3s6s","blind":20,"ante":0,"starting_stack":1500,"stack":0,"shown":true,"post":0,"folded":false,"bet":0,"returned":0,"won":0,"strength":1747862,"second_strength":0,"playing":"","second_playing":""},{"player_id":1456074443980800032,"name":"Ann","cards":"5c7c","blind":0,"ante":0,"starting_stack":1500,"stack":0,"shown":true,"post":0,"folded":false,"bet":0,"returned":0,"won":0,"strength":2794843,"second_strength":0,"playing":"","second_playing":""},{"player_id":1456074443980800033,"name":"Bo","cards":"4cQs","blind":0,"ante":0,"starting_stack":1500,"stack":0,"shown":true,"post":0,"folded":false,"bet":0,"returned":0,"won":0,"strength":1748153,"second_strength":0,"playing":"","second_playing":""}],"min_bet":20,"board":"TcTdJd5h9c","events":[["raise",2,1500,true],["call",3,1500,true],["call",0,1490,true],["call",1,1480,true],["expose",-1,0,false],["board",-1,3,false],["board",-1,4,false],["board",-1,5,false]],"over":true,"exposed":true,"actor":null,"level":0,"pot":6000,"closed_pots":[6000],"awards":[[6000,[0,1,2,3],{"0":6000},0]],"winning_cards":"TcTd9s9cJd","variant":"holdem","is_bomb_pot":false,"runs_twice":false,"second_board":""},"actions":["p3 cbr 1500","p4 cc","p1 cc","p2 cc","p1 sm 9s2c","p2 sm 3s6s","p3 sm 5c7c","p4 sm 4cQs","d db TcTdJd","d db 5h","d db 9c"],"mode":"event","stakes":{"small_blind":10,"big_blind":20,"level":1,"buy_in":1000,"speed":"","min_bet":0,"max_bet":0,"ante":0,"variant":"holdem"},"practice":false,"quoted":null}',1767225613.0);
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
INSERT INTO "leaders" VALUES(1456074443980800028,'poker',7,1456074443980800032,-1000,1);
INSERT INTO "leaders" VALUES(1456074443980800028,'poker',30,1456074443980800032,-1000,1);
INSERT INTO "leaders" VALUES(1456074443980800028,'poker',0,1456074443980800032,-1000,1);
INSERT INTO "leaders" VALUES(1456074443980800028,'tournament',7,1456074443980800032,-1000,1);
INSERT INTO "leaders" VALUES(1456074443980800028,'tournament',30,1456074443980800032,-1000,1);
INSERT INTO "leaders" VALUES(1456074443980800028,'tournament',0,1456074443980800032,-1000,1);
INSERT INTO "leaders" VALUES(1456074443980800028,'poker',7,1456074443980800033,-1000,1);
INSERT INTO "leaders" VALUES(1456074443980800028,'poker',30,1456074443980800033,-1000,1);
INSERT INTO "leaders" VALUES(1456074443980800028,'poker',0,1456074443980800033,-1000,1);
INSERT INTO "leaders" VALUES(1456074443980800028,'tournament',7,1456074443980800033,-1000,1);
INSERT INTO "leaders" VALUES(1456074443980800028,'tournament',30,1456074443980800033,-1000,1);
INSERT INTO "leaders" VALUES(1456074443980800028,'tournament',0,1456074443980800033,-1000,1);
INSERT INTO "leaders" VALUES(1456074443980800028,'poker',7,1456074443980800034,3000,1);
INSERT INTO "leaders" VALUES(1456074443980800028,'poker',30,1456074443980800034,3000,1);
INSERT INTO "leaders" VALUES(1456074443980800028,'poker',0,1456074443980800034,3000,1);
INSERT INTO "leaders" VALUES(1456074443980800028,'tournament',7,1456074443980800034,3000,1);
INSERT INTO "leaders" VALUES(1456074443980800028,'tournament',30,1456074443980800034,3000,1);
INSERT INTO "leaders" VALUES(1456074443980800028,'tournament',0,1456074443980800034,3000,1);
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
INSERT INTO "ledger" VALUES(2,1456074443980800028,1456074443980800032,-1000,'entry',1456074443980800048,NULL,1767225600.0);
INSERT INTO "ledger" VALUES(3,1456074443980800028,1456074443980800033,10000,'start',NULL,NULL,1767225600.0);
INSERT INTO "ledger" VALUES(4,1456074443980800028,1456074443980800033,-1000,'entry',1456074443980800048,NULL,1767225600.0);
INSERT INTO "ledger" VALUES(5,1456074443980800028,1456074443980800034,10000,'start',NULL,NULL,1767225600.0);
INSERT INTO "ledger" VALUES(6,1456074443980800028,1456074443980800034,-1000,'entry',1456074443980800048,NULL,1767225600.0);
INSERT INTO "ledger" VALUES(7,1456074443980800028,45132380204118,10000,'start',NULL,NULL,1767225600.0);
INSERT INTO "ledger" VALUES(8,1456074443980800028,45132380204118,-1000,'entry',1456074443980800048,NULL,1767225600.0);
INSERT INTO "ledger" VALUES(9,1456074443980800028,1456074443980800034,4000,'prize',1456074443980800048,NULL,1767225613.0);
INSERT INTO "ledger" VALUES(10,1456074443980800028,45132380204118,-9000,'erased',NULL,NULL,1767225613.0);
INSERT INTO "ledger" VALUES(11,1456074443980800028,1456074443980800032,-1000,'entry',1456074498506752007,NULL,1767225613.0);
INSERT INTO "ledger" VALUES(12,1456074443980800028,1456074443980800033,-1000,'entry',1456074498506752007,NULL,1767225613.0);
INSERT INTO "ledger" VALUES(13,1456074443980800028,1456074443980800034,-1000,'entry',1456074498506752007,NULL,1767225613.0);
INSERT INTO "ledger" VALUES(14,1456074443980800028,1456074443980800035,10000,'start',NULL,NULL,1767225613.0);
INSERT INTO "ledger" VALUES(15,1456074443980800028,1456074443980800035,-1000,'entry',1456074498506752007,NULL,1767225613.0);
INSERT INTO "ledger" VALUES(16,1456074443980800028,1456074443980800036,10000,'start',NULL,NULL,1767225613.0);
INSERT INTO "ledger" VALUES(17,1456074443980800028,1456074443980800036,-1000,'entry',1456074498506752007,NULL,1767225613.0);
INSERT INTO "ledger" VALUES(18,1456074443980800028,1456074443980800037,10000,'start',NULL,NULL,1767225613.0);
INSERT INTO "ledger" VALUES(19,1456074443980800028,1456074443980800037,-1000,'entry',1456074498506752007,NULL,1767225613.0);
INSERT INTO "ledger" VALUES(20,1456074443980800028,1456074443980800032,-1000,'buy-in',1456074527866880008,NULL,1767225620.0);
INSERT INTO "ledger" VALUES(21,1456074443980800028,1456074443980800033,-1000,'buy-in',1456074527866880008,NULL,1767225620.0);
INSERT INTO "ledger" VALUES(22,1456074443980800028,1456074443980800034,-1000,'buy-in',1456074527866880008,NULL,1767225620.0);
CREATE TABLE night_results (
	season_id BIGINT NOT NULL,
	event_id BIGINT NOT NULL,
	player_id BIGINT NOT NULL,
	name TEXT NOT NULL,
	place INTEGER NOT NULL,
	points DOUBLE NOT NULL,
	PRIMARY KEY (season_id, event_id, player_id)
);
INSERT INTO "night_results" VALUES(1,1456074443980800048,1456074443980800033,'Bo',2,1.41421356237309510102e+01);
INSERT INTO "night_results" VALUES(1,1456074443980800048,45132380204118,'Former member',2,1.41421356237309510102e+01);
INSERT INTO "night_results" VALUES(1,1456074443980800048,1456074443980800032,'Ann',2,1.41421356237309510102e+01);
INSERT INTO "night_results" VALUES(1,1456074443980800048,1456074443980800034,'Cy',1,20.0);
CREATE TABLE nights (
	season_id BIGINT NOT NULL,
	event_id BIGINT NOT NULL,
	name TEXT NOT NULL,
	at DOUBLE NOT NULL,
	struck_by BIGINT,
	PRIMARY KEY (season_id, event_id)
);
INSERT INTO "nights" VALUES(1,1456074443980800048,'First night',1767225613.0,NULL);
CREATE TABLE preferences (
	guild_id BIGINT NOT NULL,
	member_id BIGINT NOT NULL,
	dms BOOLEAN,
	pings TEXT,
	PRIMARY KEY (guild_id, member_id)
);
INSERT INTO "preferences" VALUES(1456074443980800028,1456074443980800033,0,NULL);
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
INSERT INTO "results" VALUES(1,1456074443980800028,1456074443980800032,'poker',-1000,1767225613.0);
INSERT INTO "results" VALUES(2,1456074443980800028,1456074443980800033,'poker',-1000,1767225613.0);
INSERT INTO "results" VALUES(3,1456074443980800028,1456074443980800034,'poker',3000,1767225613.0);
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
INSERT INTO "seasons" VALUES(1,1456074443980800028,'Winter',8,1767225600.0,NULL);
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
INSERT INTO "server_settings" VALUES(1456074443980800028,'Europe/London',NULL,NULL,NULL,120,NULL,3000,NULL,NULL,NULL);
CREATE TABLE stakes (
	table_id BIGINT NOT NULL,
	member_id BIGINT NOT NULL,
	guild_id BIGINT NOT NULL,
	chips BIGINT NOT NULL,
	PRIMARY KEY (table_id, member_id)
);
INSERT INTO "stakes" VALUES(1456074498506752007,1456074443980800032,1456074443980800028,1000);
INSERT INTO "stakes" VALUES(1456074498506752007,1456074443980800033,1456074443980800028,1000);
INSERT INTO "stakes" VALUES(1456074498506752007,1456074443980800034,1456074443980800028,1000);
INSERT INTO "stakes" VALUES(1456074498506752007,1456074443980800035,1456074443980800028,1000);
INSERT INTO "stakes" VALUES(1456074498506752007,1456074443980800036,1456074443980800028,1000);
INSERT INTO "stakes" VALUES(1456074498506752007,1456074443980800037,1456074443980800028,1000);
INSERT INTO "stakes" VALUES(1456074527866880008,1456074443980800032,1456074443980800028,1000);
INSERT INTO "stakes" VALUES(1456074527866880008,1456074443980800033,1456074443980800028,1000);
INSERT INTO "stakes" VALUES(1456074527866880008,1456074443980800034,1456074443980800028,1000);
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
INSERT INTO "standings" VALUES(1456074443980800028,'poker',0,1456074443980800032,'Ann',-1000,1,0,1,1,1,0,1,0,1,0,0,2794843,0);
INSERT INTO "standings" VALUES(1456074443980800028,'poker',20454,1456074443980800032,'Ann',-1000,1,0,1,1,1,0,1,0,1,0,0,2794843,0);
INSERT INTO "standings" VALUES(1456074443980800028,'tournament',0,1456074443980800032,'Ann',-1000,1,0,1,1,1,0,1,0,1,0,0,2794843,0);
INSERT INTO "standings" VALUES(1456074443980800028,'tournament',20454,1456074443980800032,'Ann',-1000,1,0,1,1,1,0,1,0,1,0,0,2794843,0);
INSERT INTO "standings" VALUES(1456074443980800028,'poker',0,1456074443980800033,'Bo',-1000,1,0,1,0,1,0,1,0,1,0,0,1748153,0);
INSERT INTO "standings" VALUES(1456074443980800028,'poker',20454,1456074443980800033,'Bo',-1000,1,0,1,0,1,0,1,0,1,0,0,1748153,0);
INSERT INTO "standings" VALUES(1456074443980800028,'tournament',0,1456074443980800033,'Bo',-1000,1,0,1,0,1,0,1,0,1,0,0,1748153,0);
INSERT INTO "standings" VALUES(1456074443980800028,'tournament',20454,1456074443980800033,'Bo',-1000,1,0,1,0,1,0,1,0,1,0,0,1748153,0);
INSERT INTO "standings" VALUES(1456074443980800028,'poker',0,1456074443980800034,'Cy',3000,1,1,1,0,1,1,1,1,0,0,0,2795931,0);
INSERT INTO "standings" VALUES(1456074443980800028,'poker',20454,1456074443980800034,'Cy',3000,1,1,1,0,1,1,1,1,0,0,0,2795931,0);
INSERT INTO "standings" VALUES(1456074443980800028,'tournament',0,1456074443980800034,'Cy',3000,1,1,1,0,1,1,1,1,0,0,0,2795931,0);
INSERT INTO "standings" VALUES(1456074443980800028,'tournament',20454,1456074443980800034,'Cy',3000,1,1,1,0,1,1,1,1,0,0,0,2795931,0);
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
INSERT INTO "tables" VALUES(1456074498506752023,1456074443980800028,1456074498506752023,0,3,'{"version":2,"mode":"event","table":{"seats":{"players":[{"name":"Ann","cards":"9dQc","id":1456074443980800032,"username":"user2","seat":0,"chips":1500,"computer":"","timeouts":0,"away":false,"idle_since":null,"wants_to_start":false,"must_accept":false,"kicked":false,"leaving":false,"hands":0,"has_moved":true,"time_bank":30,"queued":null,"queued_rebuy":null,"sits_out":false,"will_show":false,"straddles":false,"runs_it_twice":false,"skips_bomb_pots":false},{"name":"Ed","cards":"5d4c","id":1456074443980800036,"username":"user6","seat":3,"chips":1500,"computer":"","timeouts":0,"away":false,"idle_since":null,"wants_to_start":false,"must_accept":false,"kicked":false,"leaving":false,"hands":0,"has_moved":false,"time_bank":30,"queued":null,"queued_rebuy":null,"sits_out":false,"will_show":false,"straddles":false,"runs_it_twice":false,"skips_bomb_pots":false},{"name":"Di","cards":"3c5c","id":1456074443980800035,"username":"user5","seat":6,"chips":1500,"computer":"","timeouts":0,"away":false,"idle_since":null,"wants_to_start":false,"must_accept":false,"kicked":false,"leaving":false,"hands":0,"has_moved":false,"time_bank":30,"queued":null,"queued_rebuy":null,"sits_out":false,"will_show":false,"straddles":false,"runs_it_twice":false,"skips_bomb_pots":false}],"host_id":null,"knocked_out_host":null,"kicked_at":{},"waiting":{"waiters":[]}},"timing":{"turn_seconds":120,"now":1767225620.0,"due":1767225740.0,"played":7.0,"age":7.0,"paused":false,"on_host_since":0.0,"time_bank_of":null},"shoe":{"cards":"","dealt":0},"rounds_dealt":1,"turn":2,"practice":false,"ending":null,"closed":false,"unseen":[],"shown":[],"asked_again":{},"quoted_farewell":null},"house":{"number":1,"level":1},"round":{"setup":{"entrants":[[1456074443980800036,"Ed",1500,"5d4c"],[1456074443980800035,"Di",1500,"3c5c"],[1456074443980800032,"Ann",1500,"9dQc"]],"blinds":[10,20,0],"antes":[],"min_bet":20,"posts":[0,0,0],"variant":"holdem","starts_on_the_flop":false,"twice":[],"board":"3dAcKc2cQh","stub":"6h6c9c8c7cAdAs6s7s9sJsQd4sAhKs2dTcJhKdQs9hJc8s2s8h2hTdJd5hKh4d4hTs7h7dTh5s6d3s8d3h","max_raises":50},"actions":[[1456074443980800032,"call",0]]},"last_result":null}','[]','{"message_id": 1456074498506752027, "posts": 1, "salt": "", "settled_page": 0, "ping_id": null, "pinged_turn": null, "seat_calls": {}, "greeted": [1456074443980800032, 1456074443980800036, 1456074443980800035], "litter": [], "dm_page": 1, "dms_sent": [1456074443980800032, 1456074443980800036, 1456074443980800035], "dm_channels": {"1456074443980800032": 1456074469146624003, "1456074443980800036": 1456074523672576004, "1456074443980800035": 1456074523672576005}, "dms_closed": [], "told_dms_closed": []}',1456074498506752007);
INSERT INTO "tables" VALUES(1456074498506752025,1456074443980800028,1456074498506752025,0,3,'{"version":2,"mode":"event","table":{"seats":{"players":[{"name":"Flo","cards":"Jh6h","id":1456074443980800037,"username":"user7","seat":0,"chips":1500,"computer":"","timeouts":0,"away":false,"idle_since":null,"wants_to_start":false,"must_accept":false,"kicked":false,"leaving":false,"hands":0,"has_moved":true,"time_bank":30,"queued":null,"queued_rebuy":null,"sits_out":false,"will_show":false,"straddles":false,"runs_it_twice":false,"skips_bomb_pots":false},{"name":"Bo","cards":"Jc9d","id":1456074443980800033,"username":"user3","seat":3,"chips":1500,"computer":"","timeouts":0,"away":false,"idle_since":null,"wants_to_start":false,"must_accept":false,"kicked":false,"leaving":false,"hands":0,"has_moved":false,"time_bank":30,"queued":null,"queued_rebuy":null,"sits_out":false,"will_show":false,"straddles":false,"runs_it_twice":false,"skips_bomb_pots":false},{"name":"Cy","cards":"Ad9h","id":1456074443980800034,"username":"user4","seat":6,"chips":1500,"computer":"","timeouts":0,"away":false,"idle_since":null,"wants_to_start":false,"must_accept":false,"kicked":false,"leaving":false,"hands":0,"has_moved":false,"time_bank":30,"queued":null,"queued_rebuy":null,"sits_out":false,"will_show":false,"straddles":false,"runs_it_twice":false,"skips_bomb_pots":false}],"host_id":null,"knocked_out_host":null,"kicked_at":{},"waiting":{"waiters":[]}},"timing":{"turn_seconds":120,"now":1767225620.0,"due":1767225740.0,"played":7.0,"age":7.0,"paused":false,"on_host_since":0.0,"time_bank_of":null},"shoe":{"cards":"","dealt":0},"rounds_dealt":1,"turn":2,"practice":false,"ending":null,"closed":false,"unseen":[],"shown":[],"asked_again":{},"quoted_farewell":null},"house":{"number":2,"level":1},"round":{"setup":{"entrants":[[1456074443980800033,"Bo",1500,"Jc9d"],[1456074443980800034,"Cy",1500,"Ad9h"],[1456074443980800037,"Flo",1500,"Jh6h"]],"blinds":[10,20,0],"antes":[],"min_bet":20,"posts":[0,0,0],"variant":"holdem","starts_on_the_flop":false,"twice":[],"board":"KdQsTs7sTc","stub":"8s4h6s4d6d2hKcKs4s9s7d5c7hTd3dJd8hAcAh5d8c6c2cThQcQhJs3h3c2d4cAs3sKh9c8d7c5h2sQd5s","max_raises":50},"actions":[[1456074443980800037,"call",0]]},"last_result":null}','[]','{"message_id": 1456074498506752030, "posts": 1, "salt": "", "settled_page": 0, "ping_id": null, "pinged_turn": null, "seat_calls": {}, "greeted": [1456074443980800037, 1456074443980800033, 1456074443980800034], "litter": [], "dm_page": 1, "dms_sent": [1456074443980800034, 1456074443980800037], "dm_channels": {"1456074443980800034": 1456074469146624001, "1456074443980800037": 1456074523672576006}, "dms_closed": [], "told_dms_closed": []}',1456074498506752007);
INSERT INTO "tables" VALUES(1456074527866880008,1456074443980800028,1456074443980800041,0,6,'{"version":2,"mode":"omaha","table":{"seats":{"players":[{"name":"Ann","cards":"Js6s4c4d","id":1456074443980800032,"username":"user2","seat":0,"chips":1000,"computer":"","timeouts":0,"away":false,"idle_since":null,"wants_to_start":false,"must_accept":false,"kicked":false,"leaving":false,"hands":0,"has_moved":false,"time_bank":30,"queued":null,"queued_rebuy":null,"sits_out":false,"will_show":false,"straddles":false,"runs_it_twice":false,"skips_bomb_pots":false},{"name":"Bo","cards":"6hKh2h9d","id":1456074443980800033,"username":"user3","seat":3,"chips":1000,"computer":"","timeouts":0,"away":false,"idle_since":null,"wants_to_start":false,"must_accept":false,"kicked":false,"leaving":false,"hands":0,"has_moved":false,"time_bank":30,"queued":null,"queued_rebuy":null,"sits_out":false,"will_show":false,"straddles":false,"runs_it_twice":true,"skips_bomb_pots":false},{"name":"Cy","cards":"Kc3sTdQc","id":1456074443980800034,"username":"user4","seat":6,"chips":1000,"computer":"","timeouts":0,"away":false,"idle_since":null,"wants_to_start":false,"must_accept":false,"kicked":false,"leaving":false,"hands":0,"has_moved":true,"time_bank":30,"queued":["fold",0,0],"queued_rebuy":null,"sits_out":false,"will_show":false,"straddles":false,"runs_it_twice":false,"skips_bomb_pots":false}],"host_id":1456074443980800032,"knocked_out_host":null,"kicked_at":{},"waiting":{"waiters":[]}},"timing":{"turn_seconds":120,"now":1767225620.0,"due":1767225740.0,"played":0.0,"age":0.0,"paused":false,"on_host_since":0.0,"time_bank_of":null},"shoe":{"cards":"","dealt":0},"rounds_dealt":1,"turn":1,"practice":false,"ending":null,"closed":false,"unseen":[],"shown":[],"asked_again":{},"quoted_farewell":null},"house":{"small_blind":5,"big_blind":10,"buy_in":1000,"rules":{"ante":2,"straddle":true,"twice":true,"bomb_pot_called":false,"hands_to_next_bomb_pot":0},"new_stakes":null,"changes":0,"blinds":{"small":[3,1456074443980800033],"big":[6,1456074443980800034]},"accounts":{"1456074443980800032":{"name":"Ann","bought_in":1000,"cashed_out":0,"owes_blind":false,"posts":false,"last_seat":null,"left_with":0,"left_at":0.0},"1456074443980800033":{"name":"Bo","bought_in":1000,"cashed_out":0,"owes_blind":false,"posts":false,"last_seat":null,"left_with":0,"left_at":0.0},"1456074443980800034":{"name":"Cy","bought_in":1000,"cashed_out":0,"owes_blind":false,"posts":false,"last_seat":null,"left_with":0,"left_at":0.0}}},"round":{"setup":{"entrants":[[1456074443980800033,"Bo",1000,"6hKh2h9d"],[1456074443980800034,"Cy",1000,"Kc3sTdQc"],[1456074443980800032,"Ann",1000,"Js6s4c4d"]],"blinds":[5,10,0],"antes":[2,2,2],"min_bet":10,"posts":[0,0,0],"variant":"omaha","starts_on_the_flop":false,"twice":[1456074443980800033],"board":"8c9s3c5hQs","stub":"Ad9hQh5c5sTsAcJdAs7sKdQdJc2d8h3h7d6dJh8d9c3d2c7c8s4h6c2s5dTc7hAhKsTh4s","max_raises":50},"actions":[]},"last_result":null}','[]','{"message_id": 1456074527866880009, "posts": 1, "salt": "", "settled_page": 0, "ping_id": null, "pinged_turn": null, "seat_calls": {}, "greeted": [], "litter": [], "dm_page": 1, "dms_sent": [1456074443980800032, 1456074443980800034], "dm_channels": {"1456074443980800032": 1456074469146624003, "1456074443980800034": 1456074469146624001}, "dms_closed": [], "told_dms_closed": []}',NULL);
CREATE UNIQUE INDEX one_table_a_channel ON tables (channel_id) WHERE NOT closed;
CREATE INDEX stakes_by_member ON stakes (guild_id, member_id);
CREATE INDEX results_by_member ON results (guild_id, member_id, family, id);
CREATE UNIQUE INDEX one_event_a_channel ON events (channel_id) WHERE NOT closed;
CREATE INDEX leaders_in_order ON leaders (guild_id, family, days, net, hands, member_id);
CREATE INDEX seasons_by_server ON seasons (guild_id);
CREATE INDEX hands_by_age ON hands (at);
CREATE INDEX players_by_hand ON hand_players (hand_id);
COMMIT;
