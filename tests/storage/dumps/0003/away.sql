BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0003');
CREATE TABLE bankrolls (
	guild_id BIGINT NOT NULL, 
	member_id BIGINT NOT NULL, 
	balance BIGINT NOT NULL, 
	topped_up_on INTEGER, 
	PRIMARY KEY (guild_id, member_id), 
	CONSTRAINT no_debt CHECK (balance >= 0)
);
INSERT INTO "bankrolls" VALUES(1456074443980800021,1456074443980800025,9000,NULL);
INSERT INTO "bankrolls" VALUES(1456074443980800021,1456074443980800026,9000,NULL);
INSERT INTO "bankrolls" VALUES(1456074443980800021,1456074443980800027,9000,NULL);
CREATE TABLE damaged_tables (
	id INTEGER NOT NULL, 
	table_id BIGINT NOT NULL, 
	guild_id BIGINT NOT NULL, 
	game TEXT NOT NULL, 
	reason TEXT NOT NULL, 
	at DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
CREATE TABLE hand_players (
	guild_id BIGINT NOT NULL, 
	member_id BIGINT NOT NULL, 
	hand_id BIGINT NOT NULL, 
	PRIMARY KEY (guild_id, member_id, hand_id)
);
INSERT INTO "hand_players" VALUES(1456074443980800021,1456074443980800026,1);
INSERT INTO "hand_players" VALUES(1456074443980800021,1456074443980800027,1);
INSERT INTO "hand_players" VALUES(1456074443980800021,1456074443980800025,1);
CREATE TABLE hands (
	id INTEGER NOT NULL, 
	title TEXT NOT NULL, 
	record TEXT NOT NULL, 
	at DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "hands" VALUES(1,'No-limit hold''em · 5/10','{"seats":[{"player_id":1456074443980800026,"name":"Bo","blind":5,"ante":0,"starting_stack":1000,"finishing_stack":1020,"cards":"AsKh","shown":true},{"player_id":1456074443980800027,"name":"Cy","blind":10,"ante":0,"starting_stack":1000,"finishing_stack":990,"cards":"QdQc","shown":true},{"player_id":1456074443980800025,"name":"Ann","blind":0,"ante":0,"starting_stack":1000,"finishing_stack":990,"cards":"8h8s","shown":true}],"min_bet":10,"actions":["p3 cc","p1 cc","p2 cc","d db Ac7d2h","p1 cc","p2 cc","p3 cc","d db 5s","p1 cc","p2 cc","p3 cc","d db Jd","p1 cc","p2 cc","p3 cc","p1 sm AsKh","p2 sm QdQc","p3 sm 8h8s"],"story":["Ann calls 10","Bo calls 5","Cy checks","Flop: A\u2663 7\u2666 2\u2665","Bo checks","Cy checks","Ann checks","Turn: A\u2663 7\u2666 2\u2665 5\u2660","Bo checks","Cy checks","Ann checks","River: A\u2663 7\u2666 2\u2665 5\u2660 J\u2666","Bo checks","Cy checks","Ann checks","The cards are turned up","Bo shows A\u2660 K\u2665: pair of Aces","Cy shows Q\u2666 Q\u2663: pair of Queens","Ann shows 8\u2665 8\u2660: pair of Eights","Pot of 30 to Bo"],"result":"Bo wins 30 with a pair of Aces"}',1767225690.0);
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
INSERT INTO "ledger" VALUES(1,1456074443980800021,1456074443980800025,10000,'start',NULL,NULL,1767225600.0);
INSERT INTO "ledger" VALUES(2,1456074443980800021,1456074443980800025,-1000,'buy-in',1456074443980800028,NULL,1767225600.0);
INSERT INTO "ledger" VALUES(3,1456074443980800021,1456074443980800026,10000,'start',NULL,NULL,1767225600.0);
INSERT INTO "ledger" VALUES(4,1456074443980800021,1456074443980800026,-1000,'buy-in',1456074443980800028,NULL,1767225600.0);
INSERT INTO "ledger" VALUES(5,1456074443980800021,1456074443980800027,10000,'start',NULL,NULL,1767225600.0);
INSERT INTO "ledger" VALUES(6,1456074443980800021,1456074443980800027,-1000,'buy-in',1456074443980800028,NULL,1767225600.0);
CREATE TABLE results (
	id INTEGER NOT NULL, 
	guild_id BIGINT NOT NULL, 
	member_id BIGINT NOT NULL, 
	family TEXT NOT NULL, 
	net BIGINT NOT NULL, 
	at DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "results" VALUES(1,1456074443980800021,1456074443980800025,'poker',-10,1767225690.0);
INSERT INTO "results" VALUES(2,1456074443980800021,1456074443980800026,'poker',20,1767225690.0);
INSERT INTO "results" VALUES(3,1456074443980800021,1456074443980800027,'poker',-10,1767225690.0);
CREATE TABLE stakes (
	table_id BIGINT NOT NULL, 
	member_id BIGINT NOT NULL, 
	guild_id BIGINT NOT NULL, 
	chips BIGINT NOT NULL, 
	PRIMARY KEY (table_id, member_id)
);
INSERT INTO "stakes" VALUES(1456074443980800028,1456074443980800025,1456074443980800021,990);
INSERT INTO "stakes" VALUES(1456074443980800028,1456074443980800026,1456074443980800021,1020);
INSERT INTO "stakes" VALUES(1456074443980800028,1456074443980800027,1456074443980800021,990);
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
	best_hand BIGINT NOT NULL, 
	PRIMARY KEY (guild_id, family, day, member_id)
);
INSERT INTO "standings" VALUES(1456074443980800021,'poker',0,1456074443980800025,'Ann',-10,1,0,1,0,1,0,0,0,0,0,0,1609399);
INSERT INTO "standings" VALUES(1456074443980800021,'poker',20454,1456074443980800025,'Ann',-10,1,0,1,0,1,0,0,0,0,0,0,1609399);
INSERT INTO "standings" VALUES(1456074443980800021,'poker',0,1456074443980800026,'Bo',20,1,1,1,0,1,1,0,0,0,0,30,2026935);
INSERT INTO "standings" VALUES(1456074443980800021,'poker',20454,1456074443980800026,'Bo',20,1,1,1,0,1,1,0,0,0,0,30,2026935);
INSERT INTO "standings" VALUES(1456074443980800021,'poker',0,1456074443980800027,'Cy',-10,1,0,0,0,1,0,0,0,0,0,0,1887927);
INSERT INTO "standings" VALUES(1456074443980800021,'poker',20454,1456074443980800027,'Cy',-10,1,0,0,0,1,0,0,0,0,0,0,1887927);
CREATE TABLE tables (
	id BIGINT NOT NULL, 
	guild_id BIGINT NOT NULL, 
	channel_id BIGINT NOT NULL, 
	closed BOOLEAN NOT NULL, 
	revision BIGINT NOT NULL, 
	game TEXT NOT NULL, 
	owed TEXT NOT NULL, 
	outbox TEXT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "tables" VALUES(1456074443980800028,1456074443980800021,1456074443980800024,0,17,'{"version":1,"mode":"holdem","table":{"seats":{"players":[{"name":"Ann","cards":"AsAd","id":1456074443980800025,"username":"user2","seat":0,"chips":990,"computer":"","timeouts":0,"away":false,"leaving":false},{"name":"Bo","cards":"KsKd","id":1456074443980800026,"username":"user3","seat":1,"chips":1020,"computer":"","timeouts":0,"away":false,"leaving":false},{"name":"Cy","cards":"","id":1456074443980800027,"username":"user4","seat":2,"chips":990,"computer":"","timeouts":2,"away":true,"leaving":false}],"host_id":1456074443980800025},"timing":{"turn_seconds":45,"now":1767225700.0,"due":1767225745.0,"played":100.0,"paused":false},"rounds_dealt":2,"turn":14,"ending":false,"why_ended":"","practice":false,"last_result":null,"farewell":null},"house":{"small_blind":5,"big_blind":10,"buy_in":1000,"button":{"seat":1,"big_blind_id":1456074443980800025},"accounts":{"1456074443980800025":{"name":"Ann","bought_in":1000,"cashed_out":0},"1456074443980800026":{"name":"Bo","bought_in":1000,"cashed_out":0},"1456074443980800027":{"name":"Cy","bought_in":1000,"cashed_out":0}}},"round":{"setup":{"deck":"AsAdKsKd2c7d9hJc4s8d3h2hKc5d9s5s9cTsAc7c8cQsJh6hQh3d3cKh2sThTc6s6c4hQc3s7sJs8hQd4d8s2d9d5h6dAh4cJd5c7hTd","entrants":[[1456074443980800025,"Ann",990],[1456074443980800026,"Bo",1020]],"blinds":[10,5],"antes":[],"min_bet":10},"actions":[[1456074443980800026,"call",0],[1456074443980800025,"call",0]]}}','[]','{"message_id": 1456074846633984001, "posts": 2, "settled_page": 1, "ping_id": null, "pinged_turn": 5, "litter": [], "dm_page": 2, "dms_sent": [1456074443980800025, 1456074443980800026], "dm_channels": {"1456074443980800025": 1456074443980800041, "1456074443980800026": 1456074443980800044, "1456074443980800027": 1456074443980800047}, "dms_closed": [], "told_dms_closed": []}');
CREATE UNIQUE INDEX one_table_a_channel ON tables (channel_id) WHERE NOT closed;
CREATE INDEX stakes_by_member ON stakes (guild_id, member_id);
CREATE INDEX results_by_member ON results (guild_id, member_id, family, id);
COMMIT;
