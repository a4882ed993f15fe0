BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL,
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0005');
CREATE TABLE bankrolls (
	guild_id BIGINT NOT NULL,
	member_id BIGINT NOT NULL,
	balance BIGINT NOT NULL,
	topped_up_on INTEGER,
	PRIMARY KEY (guild_id, member_id),
	CONSTRAINT no_debt CHECK (balance >= 0)
);
INSERT INTO "bankrolls" VALUES(1456074443980800021,1,8000,NULL);
INSERT INTO "bankrolls" VALUES(1456074443980800021,2,8000,NULL);
INSERT INTO "bankrolls" VALUES(1456074443980800021,3,8000,NULL);
INSERT INTO "bankrolls" VALUES(1456074443980800021,4,1995,20717);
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
INSERT INTO "hand_players" VALUES(1456074443980800021,2,1);
INSERT INTO "hand_players" VALUES(1456074443980800021,3,1);
INSERT INTO "hand_players" VALUES(1456074443980800021,1,1);
INSERT INTO "hand_players" VALUES(1456074443980800021,2,2);
INSERT INTO "hand_players" VALUES(1456074443980800021,3,2);
INSERT INTO "hand_players" VALUES(1456074443980800021,1,2);
CREATE TABLE hands (
	id INTEGER NOT NULL,
	title TEXT NOT NULL,
	record TEXT NOT NULL,
	at DOUBLE NOT NULL, channel_id BIGINT, table_id BIGINT, round_number BIGINT,
	PRIMARY KEY (id)
);
INSERT INTO "hands" VALUES(1,'No-limit hold''em · 5/10','{"seats":[{"player_id":2,"name":"Bo","blind":5,"ante":0,"starting_stack":1000,"finishing_stack":995,"cards":"2c7d","shown":false},{"player_id":3,"name":"Cy","blind":10,"ante":0,"starting_stack":1000,"finishing_stack":990,"cards":"3c8d","shown":false},{"player_id":1,"name":"Ann","blind":0,"ante":0,"starting_stack":1000,"finishing_stack":1015,"cards":"4c9d","shown":false}],"min_bet":10,"actions":["p3 cbr 30","p1 f","p2 f"],"story":["Ann raises to 30","Bo folds","Cy folds","Pot of 25 to Ann","Uncalled 20 back to Ann"],"result":"Ann wins 25 uncontested"}',1790000000.0,NULL,NULL,NULL);
INSERT INTO "hands" VALUES(2,'Tournament · level 1 · 10/20','{"seats":[{"player_id":2,"name":"Bo","blind":10,"ante":0,"starting_stack":1500,"finishing_stack":3000,"cards":"AsAd","shown":true},{"player_id":3,"name":"Cy","blind":20,"ante":0,"starting_stack":1500,"finishing_stack":0,"cards":"KsKd","shown":true},{"player_id":1,"name":"Ann","blind":0,"ante":0,"starting_stack":1500,"finishing_stack":1500,"cards":"QsQd","shown":false}],"min_bet":20,"actions":["p3 f","p1 cbr 1500","p2 cc","p1 sm AsAd","p2 sm KsKd","d db 2c7d9h","d db 3s","d db Jc"],"story":["Ann folds","Bo raises to 1,500, all-in","Cy calls 1,480, all-in","The cards are turned up","Flop: 2\u2663 7\u2666 9\u2665","Turn: 2\u2663 7\u2666 9\u2665 3\u2660","River: 2\u2663 7\u2666 9\u2665 3\u2660 J\u2663","Bo shows A\u2660 A\u2666: pair of Aces","Cy shows K\u2660 K\u2666: pair of Kings","Pot of 3,000 to Bo"],"result":"Bo wins 3,000 with a pair of Aces"}',1790000000.0,NULL,NULL,NULL);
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
INSERT INTO "ledger" VALUES(1,1456074443980800021,1,10000,'start',NULL,NULL,1790000000.0);
INSERT INTO "ledger" VALUES(2,1456074443980800021,1,-1000,'buy-in',3,NULL,1790000000.0);
INSERT INTO "ledger" VALUES(3,1456074443980800021,2,10000,'start',NULL,NULL,1790000000.0);
INSERT INTO "ledger" VALUES(4,1456074443980800021,2,-1000,'buy-in',3,NULL,1790000000.0);
INSERT INTO "ledger" VALUES(5,1456074443980800021,3,10000,'start',NULL,NULL,1790000000.0);
INSERT INTO "ledger" VALUES(6,1456074443980800021,3,-1000,'buy-in',3,NULL,1790000000.0);
INSERT INTO "ledger" VALUES(7,1456074443980800021,4,10000,'start',NULL,NULL,1790000000.0);
INSERT INTO "ledger" VALUES(8,1456074443980800021,4,-9500,'grant',NULL,1,1790000000.0);
INSERT INTO "ledger" VALUES(9,1456074443980800021,4,1500,'daily',NULL,NULL,1790000000.0);
INSERT INTO "ledger" VALUES(10,1456074443980800021,1,-1000,'entry',4,NULL,1790000000.0);
INSERT INTO "ledger" VALUES(11,1456074443980800021,2,-1000,'entry',4,NULL,1790000000.0);
INSERT INTO "ledger" VALUES(12,1456074443980800021,3,-1000,'entry',4,NULL,1790000000.0);
INSERT INTO "ledger" VALUES(13,1456074443980800021,4,-10,'bet',5,NULL,1790000000.0);
INSERT INTO "ledger" VALUES(14,1456074443980800021,0,-15,'dealer',5,NULL,1790000000.0);
INSERT INTO "ledger" VALUES(15,1456074443980800021,4,25,'payout',5,NULL,1790000000.0);
INSERT INTO "ledger" VALUES(16,1456074443980800021,4,-10,'bet',5,NULL,1790000000.0);
INSERT INTO "ledger" VALUES(17,1456074443980800021,4,-10,'bet',5,NULL,1790000000.0);
CREATE TABLE night_results (
	season_id BIGINT NOT NULL,
	event_id BIGINT NOT NULL,
	player_id BIGINT NOT NULL,
	name TEXT NOT NULL,
	place INTEGER NOT NULL,
	points DOUBLE NOT NULL, is_win BOOLEAN DEFAULT 0 NOT NULL,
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
INSERT INTO "results" VALUES(1,1456074443980800021,1,'poker',15,1790000000.0);
INSERT INTO "results" VALUES(2,1456074443980800021,2,'poker',-5,1790000000.0);
INSERT INTO "results" VALUES(3,1456074443980800021,3,'poker',-10,1790000000.0);
INSERT INTO "results" VALUES(4,1456074443980800021,3,'poker',-1000,1790000000.0);
INSERT INTO "results" VALUES(5,1456074443980800021,4,'blackjack',15,1790000000.0);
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
INSERT INTO "stakes" VALUES(3,1,1456074443980800021,1015);
INSERT INTO "stakes" VALUES(3,2,1456074443980800021,995);
INSERT INTO "stakes" VALUES(3,3,1456074443980800021,990);
INSERT INTO "stakes" VALUES(4,1,1456074443980800021,1000);
INSERT INTO "stakes" VALUES(4,2,1456074443980800021,2000);
INSERT INTO "stakes" VALUES(5,4,1456074443980800021,20);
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
INSERT INTO "standings" VALUES(1456074443980800021,'poker',0,1,'Ann',15,2,1,1,1,0,0,0,0,0,0,25,0,0);
INSERT INTO "standings" VALUES(1456074443980800021,'poker',20717,1,'Ann',15,2,1,1,1,0,0,0,0,0,0,25,0,0);
INSERT INTO "standings" VALUES(1456074443980800021,'poker',0,2,'Bo',-5,2,1,1,1,1,1,0,0,0,0,0,2026391,0);
INSERT INTO "standings" VALUES(1456074443980800021,'poker',20717,2,'Bo',-5,2,1,1,1,1,1,0,0,0,0,0,2026391,0);
INSERT INTO "standings" VALUES(1456074443980800021,'poker',0,3,'Cy',-1010,2,0,1,0,1,0,1,0,0,1,0,1956759,0);
INSERT INTO "standings" VALUES(1456074443980800021,'poker',20717,3,'Cy',-1010,2,0,1,0,1,0,1,0,0,1,0,1956759,0);
INSERT INTO "standings" VALUES(1456074443980800021,'blackjack',0,4,'Di',15,1,1,0,0,0,0,0,0,0,0,15,0,0);
INSERT INTO "standings" VALUES(1456074443980800021,'blackjack',20717,4,'Di',15,1,1,0,0,0,0,0,0,0,0,15,0,0);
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
INSERT INTO "tables" VALUES(1,1456074443980800021,1,0,9,'{"version":2,"mode":"showdown","table":{"seats":{"players":[{"name":"Ann","cards":"8c9h","id":1,"username":"","seat":0,"chips":0,"computer":"","timeouts":0,"away":false,"idle_since":null,"wants_to_start":false,"must_accept":false,"kicked":false,"leaving":false,"hands":0,"has_moved":false,"time_bank":30,"queued":null,"queued_rebuy":null,"sits_out":false,"will_show":false,"straddles":false,"runs_it_twice":false,"skips_bomb_pots":false},{"name":"Bo","cards":"QcAc","id":2,"username":"","seat":1,"chips":0,"computer":"","timeouts":0,"away":false,"idle_since":null,"wants_to_start":false,"must_accept":false,"kicked":false,"leaving":false,"hands":0,"has_moved":false,"time_bank":30,"queued":null,"queued_rebuy":null,"sits_out":false,"will_show":false,"straddles":false,"runs_it_twice":false,"skips_bomb_pots":false}],"host_id":1,"knocked_out_host":null,"kicked_at":{},"waiting":{"waiters":[]}},"timing":{"turn_seconds":45,"now":1790000000.0,"due":1790000002.0,"played":0.0,"age":0.0,"paused":false,"on_host_since":0.0,"time_bank_of":null},"shoe":{"cards":"","dealt":0},"rounds_dealt":2,"turn":6,"practice":false,"ending":null,"closed":false,"unseen":[],"shown":[],"asked_again":{},"quoted_farewell":null},"house":{"wins":{"2":1}},"round":{"setup":{"entrants":[[1,"Ann",0,"8c9h"],[2,"Bo",0,"QcAc"]],"blinds":[],"antes":[],"min_bet":0,"posts":[],"variant":"holdem","starts_on_the_flop":false,"twice":[],"board":"8d9sTh4dQh","stub":"Ks3h2hKc5d5s9c2cTs7cQsJhAd6h3d3cKhKd2sJc7d4sTc6s6c4h3s7sJs8hQd8s2d9d5h6dAsAh4cJd5c7hTd","max_raises":null},"actions":[[0,"advance",0]]},"last_result":null}','[{"version":2,"mode":"","number":1,"round":{"QuotedView":{"json":"{\"stage\": \"Round 1 \\u00b7 Result\", \"seats\": [{\"player_id\": 1, \"name\": \"Ann\", \"hands\": [{\"cards\": \"2c3d\", \"hidden\": 0, \"name\": \"pair of Kings\", \"tag\": \"Pair\", \"bet\": 0, \"acting\": false, \"won\": false, \"net\": null}], \"chips\": null, \"status\": \"\", \"caption\": \"0 wins\", \"button\": false, \"username\": \"\"}, {\"player_id\": 2, \"name\": \"Bo\", \"hands\": [{\"cards\": \"AsAd\", \"hidden\": 0, \"name\": \"two pair, Aces and Kings\", \"tag\": \"Two pair\", \"bet\": 0, \"acting\": false, \"won\": true, \"net\": null}], \"chips\": null, \"status\": \"\", \"caption\": \"1 win\", \"button\": false, \"username\": \"\"}], \"layout\": \"poker\", \"board\": {\"cards\": \"KhKd9c8s4h\", \"hidden\": 0, \"name\": \"\", \"tag\": \"\", \"bet\": 0, \"acting\": false, \"won\": false, \"net\": null}, \"lit\": \"AsAdKhKd9c\", \"pot\": 0, \"big_blind\": 0, \"banner\": \"Two pair, Aces and Kings\", \"result\": \"Bo wins with two pair, Aces and Kings\", \"lines\": [\"Score: Bo 1 \\u00b7 Ann 0\"], \"title\": \"Showdown\", \"page\": 1, \"turn\": 0, \"actor\": null, \"notes\": [], \"options\": []}"}},"seats":[],"stakes":{"small_blind":0,"big_blind":0,"level":0,"buy_in":0,"speed":"","min_bet":0,"max_bet":0,"ante":0,"variant":""},"practice":false,"finishes":[],"shown":[]}]','{"message_id": 501, "posts": 1, "settled_page": 0, "ping_id": null, "pinged_turn": null, "litter": [], "dm_page": 2, "dms_sent": [1], "dm_channels": {"1": 601, "2": 602}, "dms_closed": [2], "told_dms_closed": [2]}',NULL);
INSERT INTO "tables" VALUES(2,1456074443980800021,2,0,2,'{"version":2,"mode":"triplets","table":{"seats":{"players":[{"name":"Cy","cards":"","id":3,"username":"","seat":0,"chips":0,"computer":"","timeouts":0,"away":false,"idle_since":null,"wants_to_start":false,"must_accept":false,"kicked":false,"leaving":false,"hands":0,"has_moved":false,"time_bank":30,"queued":null,"queued_rebuy":null,"sits_out":false,"will_show":false,"straddles":false,"runs_it_twice":false,"skips_bomb_pots":false}],"host_id":3,"knocked_out_host":null,"kicked_at":{},"waiting":{"waiters":[]}},"timing":{"turn_seconds":45,"now":1790000000.0,"due":null,"played":0.0,"age":0.0,"paused":false,"on_host_since":0.0,"time_bank_of":null},"shoe":{"cards":"","dealt":0},"rounds_dealt":0,"turn":0,"practice":false,"ending":null,"closed":false,"unseen":[],"shown":[],"asked_again":{},"quoted_farewell":null},"house":{"wins":{}},"round":null,"last_result":null}','[]','{}',NULL);
INSERT INTO "tables" VALUES(3,1456074443980800021,3,0,13,'{"version":2,"mode":"holdem","table":{"seats":{"players":[{"name":"Ann","cards":"QsQd","id":1,"username":"","seat":0,"chips":1015,"computer":"","timeouts":0,"away":false,"idle_since":null,"wants_to_start":false,"must_accept":false,"kicked":false,"leaving":false,"hands":0,"has_moved":false,"time_bank":30,"queued":null,"queued_rebuy":null,"sits_out":false,"will_show":false,"straddles":false,"runs_it_twice":false,"skips_bomb_pots":false},{"name":"Bo","cards":"AsAd","id":2,"username":"","seat":3,"chips":995,"computer":"","timeouts":0,"away":false,"idle_since":null,"wants_to_start":false,"must_accept":false,"kicked":false,"leaving":false,"hands":0,"has_moved":false,"time_bank":30,"queued":null,"queued_rebuy":null,"sits_out":false,"will_show":false,"straddles":false,"runs_it_twice":false,"skips_bomb_pots":false},{"name":"Cy","cards":"KsKd","id":3,"username":"","seat":6,"chips":990,"computer":"","timeouts":0,"away":false,"idle_since":null,"wants_to_start":false,"must_accept":false,"kicked":false,"leaving":false,"hands":0,"has_moved":false,"time_bank":30,"queued":null,"queued_rebuy":null,"sits_out":false,"will_show":false,"straddles":false,"runs_it_twice":false,"skips_bomb_pots":false}],"host_id":1,"knocked_out_host":null,"kicked_at":{},"waiting":{"waiters":[]}},"timing":{"turn_seconds":45,"now":1790000000.0,"due":1790000045.0,"played":0.0,"age":0.0,"paused":false,"on_host_since":0.0,"time_bank_of":null},"shoe":{"cards":"","dealt":0},"rounds_dealt":2,"turn":9,"practice":false,"ending":null,"closed":false,"unseen":[],"shown":[],"asked_again":{},"quoted_farewell":null},"house":{"small_blind":5,"big_blind":10,"buy_in":1000,"rules":{"ante":0,"straddle":false,"twice":false,"bomb_pot_called":false,"hands_to_next_bomb_pot":0},"new_stakes":null,"changes":0,"blinds":{"small":[6,3],"big":[0,1]},"accounts":{"1":{"name":"Ann","bought_in":1000,"cashed_out":0,"owes_blind":false,"posts":false,"last_seat":null,"left_with":0,"left_at":0.0},"2":{"name":"Bo","bought_in":1000,"cashed_out":0,"owes_blind":false,"posts":false,"last_seat":null,"left_with":0,"left_at":0.0},"3":{"name":"Cy","bought_in":1000,"cashed_out":0,"owes_blind":false,"posts":false,"last_seat":null,"left_with":0,"left_at":0.0}}},"round":{"setup":{"entrants":[[3,"Cy",990,"KsKd"],[1,"Ann",1015,"QsQd"],[2,"Bo",995,"AsAd"]],"blinds":[5,10,0],"antes":[],"min_bet":10,"posts":[],"variant":"holdem","starts_on_the_flop":false,"twice":[],"board":"2c7d9h3sJc","stub":"8h5h5c8cTsTh3d9s2d5sJh3h6h7h7sQh4h6c2s3c7c5dTdKc2h8d4d4c9c8sJdAhJs9dTcKh6s4sQc6dAc","max_raises":null},"actions":[[2,"raise",40],[3,"call",0],[1,"call",0],[3,"call",0]]},"last_result":null}','[]','{}',NULL);
INSERT INTO "tables" VALUES(4,1456074443980800021,4,0,12,'{"version":2,"mode":"tournament","table":{"seats":{"players":[{"name":"Ann","cards":"2c7d","id":1,"username":"","seat":0,"chips":1500,"computer":"","timeouts":0,"away":false,"idle_since":null,"wants_to_start":false,"must_accept":false,"kicked":false,"leaving":false,"hands":0,"has_moved":false,"time_bank":30,"queued":null,"queued_rebuy":null,"sits_out":false,"will_show":false,"straddles":false,"runs_it_twice":false,"skips_bomb_pots":false},{"name":"Bo","cards":"AsAd","id":2,"username":"","seat":4,"chips":3000,"computer":"","timeouts":0,"away":false,"idle_since":null,"wants_to_start":false,"must_accept":false,"kicked":false,"leaving":false,"hands":0,"has_moved":false,"time_bank":30,"queued":null,"queued_rebuy":null,"sits_out":false,"will_show":false,"straddles":false,"runs_it_twice":false,"skips_bomb_pots":false}],"host_id":1,"knocked_out_host":null,"kicked_at":{},"waiting":{"waiters":[]}},"timing":{"turn_seconds":45,"now":1790000000.0,"due":1790000045.0,"played":0.0,"age":0.0,"paused":false,"on_host_since":0.0,"time_bank_of":null},"shoe":{"cards":"","dealt":0},"rounds_dealt":2,"turn":8,"practice":false,"ending":null,"closed":false,"unseen":[],"shown":[],"asked_again":{},"quoted_farewell":null},"house":{"event":{"terms":{"name":"","game":"holdem","entry":1000,"stack":1500,"speed":"turbo","seats":9,"turn_seconds":45,"late_minutes":0,"reentries":0,"ante":false,"official":false},"stage":"closed","contenders":{"3":{"id":3,"name":"Cy","username":"","computer":"","stack":0,"entries":1,"is_in":false,"table":1,"seat":0,"away":false,"has_moved":false},"1":{"id":1,"name":"Ann","username":"","computer":"","stack":1500,"entries":1,"is_in":true,"table":1,"seat":0,"away":false,"has_moved":false},"2":{"id":2,"name":"Bo","username":"","computer":"","stack":3000,"entries":1,"is_in":true,"table":1,"seat":4,"away":false,"has_moved":false}},"seating":{"tables":{"1":{"blinds":{"small":[4,2],"big":[0,1]},"in_hand":true,"has_turn":false,"is_final":false}},"opened":1},"places":{"fallen":[],"wave":0,"prizes":[3000,0],"finishes":[{"player_id":3,"name":"Cy","place":3,"prize":0}]},"clock":{"played":0.0,"break_left":0.0,"waited":0.0,"paused":false},"given_up":0,"practice":false,"offer":null,"end":null},"number":1,"level":1},"round":{"setup":{"entrants":[[1,"Ann",1500,"2c7d"],[2,"Bo",3000,"AsAd"]],"blinds":[20,10],"antes":[],"min_bet":20,"posts":[],"variant":"holdem","starts_on_the_flop":false,"twice":[],"board":"2d9c5c6dKs","stub":"2hTc8cTdTh7hJc6s9h5hQsJd8d4c3cAhQc8s9dAc4d3h7s3s9s6hQhQd7c2s6cJs4h3dKhKdKc4s5d5sJh8hTs","max_raises":null},"actions":[]},"last_result":null}','[{"version":2,"mode":"","number":1,"round":{"QuotedView":{"json":"{\"stage\": \"Hand 1 \\u00b7 Result\", \"seats\": [{\"player_id\": 1, \"name\": \"Ann\", \"hands\": [], \"chips\": 1500, \"status\": \"folded\", \"caption\": \"\", \"button\": true, \"username\": \"\"}, {\"player_id\": 2, \"name\": \"Bo\", \"hands\": [{\"cards\": \"AsAd\", \"hidden\": 0, \"name\": \"pair of Aces\", \"tag\": \"+3,000\", \"bet\": 0, \"acting\": false, \"won\": true, \"net\": null}], \"chips\": 3000, \"status\": \"\", \"caption\": \"\", \"button\": false, \"username\": \"\"}, {\"player_id\": 3, \"name\": \"Cy\", \"hands\": [{\"cards\": \"KsKd\", \"hidden\": 0, \"name\": \"pair of Kings\", \"tag\": \"Pair\", \"bet\": 0, \"acting\": false, \"won\": false, \"net\": null}], \"chips\": 0, \"status\": \"out\", \"caption\": \"\", \"button\": false, \"username\": \"\"}], \"layout\": \"poker\", \"board\": {\"cards\": \"2c7d9h3sJc\", \"hidden\": 0, \"name\": \"\", \"tag\": \"\", \"bet\": 0, \"acting\": false, \"won\": false, \"net\": null}, \"lit\": \"AsAdJc9h7d\", \"pot\": 0, \"big_blind\": 0, \"banner\": \"Pair of Aces\", \"result\": \"Bo wins 3,000 with a pair of Aces\", \"lines\": [\"Pot of 3,000 to Bo\", \"Cy finishes 3rd\"], \"title\": \"Tournament \\u00b7 level 1 \\u00b7 10/20\", \"page\": 1, \"turn\": 0, \"actor\": null, \"notes\": [], \"options\": []}"}},"seats":[],"stakes":{"small_blind":0,"big_blind":0,"level":0,"buy_in":0,"speed":"","min_bet":0,"max_bet":0,"ante":0,"variant":""},"practice":false,"finishes":[],"shown":[]}]','{}',NULL);
INSERT INTO "tables" VALUES(5,1456074443980800021,5,0,6,'{"version":2,"mode":"blackjack","table":{"seats":{"players":[{"name":"Di","cards":"","id":4,"username":"","seat":0,"chips":20,"computer":"","timeouts":0,"away":false,"idle_since":null,"wants_to_start":false,"must_accept":false,"kicked":false,"leaving":false,"hands":0,"has_moved":false,"time_bank":30,"queued":null,"queued_rebuy":null,"sits_out":false,"will_show":false,"straddles":false,"runs_it_twice":false,"skips_bomb_pots":false}],"host_id":4,"knocked_out_host":null,"kicked_at":{},"waiting":{"waiters":[]}},"timing":{"turn_seconds":45,"now":1790000000.0,"due":1790000045.0,"played":0.0,"age":0.0,"paused":false,"on_host_since":0.0,"time_bank_of":null},"shoe":{"cards":"Ac9dKh7s8cTd8h7cKc3dQhKdTc5dJc8dJsAd8s7hThAdJdQsQs8d7cKh5h2h2h9cKc5hKcJh6h7s9hJh8cKd2h3h5h8c3cQc9sQdKd6d3s4hJsTd5s2c9s4hKc4cJhTh2hJcQc4s2c4hAsQd6s7dJh2dAc6c2d9h7s4cAs9d4s9cAs9d2dAc5s9s5d7d8c6hQdQdTsAh4dQd2c9hJdTc6c7h5h6s7c8sTd5dKd6d6c5c6h9d8h2s2c7s5h2c3c9hJh5sJd7d6h5dQc4sAc4dTh7dJdTs8dTs6c8dKdTh3s5d8dQh8h7h5sTs9sAd7c3dTdQhJs4cKs7d8h4s9cAsQd9h5c6hJs4dAhQh4c9dKh4d7cQs6d6c2s3h8sJhQsTd5c3sJcKcJd2sAs9c2dAh4h9c6hAs4cQh5c6c3c3s6s3d4cThQc3cTdJc5s3d2h3s4s4dTsQc6d6sQh7dAd3h8h9sKh2dKh4hAc6dTc4sKs8sKdAhAhQcKsKs3h2h6s7hJs4d3cAhAd9sTc8h8sJdQs3c3h5sTc2c9cKhKc2s3d8c5cAdKs6d3h7c6s3dJc7sTh7h8dQs2s5c9h2s7sTcAc8cJc3s5h8s2dJs9d7hTs5d4hKs","dealt":4},"rounds_dealt":2,"turn":4,"practice":false,"ending":null,"closed":false,"unseen":[],"shown":[],"asked_again":{},"quoted_farewell":null},"house":{"tallies":{"4":{"name":"Di","bet":10,"net":15}}},"round":{"setup":{"entrants":[[4,"Di",10,"8c8h"]],"blinds":[],"antes":[],"min_bet":0,"posts":[],"variant":"holdem","starts_on_the_flop":false,"twice":[],"board":"Td7c","stub":"Kc3dQhKdTc5dJc8dJsAd8s7hThAdJdQsQs8d7cKh5h2h2h9cKc5hKcJh6h7s9hJh8cKd2h3h5h8c3cQc9sQdKd6d3s4hJsTd5s2c9s4hKc4cJhTh2hJcQc4s2c4hAsQd6s7dJh2dAc6c2d9h7s4cAs9d4s9cAs9d2dAc5s9s5d7d8c6hQdQdTsAh4dQd2c9hJdTc6c7h5h6s7c8sTd5dKd6d6c5c6h9d8h2s2c7s5h2c3c9hJh5sJd7d6h5dQc4sAc4dTh7dJdTs8dTs6c8dKdTh3s5d8dQh8h7h5sTs9sAd7c3dTdQhJs4cKs7d8h4s9cAsQd9h5c6hJs4dAhQh4c9dKh4d7cQs6d6c2s3h8sJhQsTd5c3sJcKcJd2sAs9c2dAh4h9c6hAs4cQh5c6c3c3s6s3d4cThQc3cTdJc5s3d2h3s4s4dTsQc6d6sQh7dAd3h8h9sKh2dKh4hAc6dTc4sKs8sKdAhAhQcKsKs3h2h6s7hJs4d3cAhAd9sTc8h8sJdQs3c3h5sTc2c9cKhKc2s3d8c5cAdKs6d3h7c6s3dJc7sTh7h8dQs2s5c9h2s7sTcAc8cJc3s5h8s2dJs9d7hTs5d4hKs","max_raises":null},"actions":[[4,"split",0],[4,"stand",0]]},"last_result":null}','[]','{}',NULL);
CREATE UNIQUE INDEX one_table_a_channel ON tables (channel_id) WHERE NOT closed;
CREATE INDEX stakes_by_member ON stakes (guild_id, member_id);
CREATE INDEX results_by_member ON results (guild_id, member_id, family, id);
CREATE UNIQUE INDEX one_event_a_channel ON events (channel_id) WHERE NOT closed;
CREATE INDEX leaders_in_order ON leaders (guild_id, family, days, net, hands, member_id);
CREATE INDEX seasons_by_server ON seasons (guild_id);
CREATE INDEX hands_by_age ON hands (at);
CREATE INDEX players_by_hand ON hand_players (hand_id);
CREATE INDEX hands_by_table ON hands (table_id, round_number);
COMMIT;
