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
INSERT INTO "hands" VALUES(1,'No-limit hold''em · 5/10','{"seats":[{"player_id":1456074443980800026,"name":"Bo","blind":5,"ante":0,"starting_stack":1000,"finishing_stack":1070,"cards":"AsKh","shown":true},{"player_id":1456074443980800027,"name":"Cy","blind":10,"ante":0,"starting_stack":1000,"finishing_stack":965,"cards":"QdQc","shown":true},{"player_id":1456074443980800025,"name":"Ann","blind":0,"ante":0,"starting_stack":1000,"finishing_stack":965,"cards":"8h8s","shown":true}],"min_bet":10,"actions":["p3 cbr 35","p1 cc","p2 cc","d db Ac7d2h","p1 cc","p2 cc","p3 cc","d db 5s","p1 cc","p2 cc","p3 cc","d db Jd","p1 cc","p2 cc","p3 cc","p1 sm AsKh","p2 sm QdQc","p3 sm 8h8s"],"story":["Ann raises to 35","Bo calls 30","Cy calls 25","Flop: A\u2663 7\u2666 2\u2665","Bo checks","Cy checks","Ann checks","Turn: A\u2663 7\u2666 2\u2665 5\u2660","Bo checks","Cy checks","Ann checks","River: A\u2663 7\u2666 2\u2665 5\u2660 J\u2666","Bo checks","Cy checks","Ann checks","The cards are turned up","Bo shows A\u2660 K\u2665: pair of Aces","Cy shows Q\u2666 Q\u2663: pair of Queens","Ann shows 8\u2665 8\u2660: pair of Eights","Pot of 105 to Bo"],"result":"Bo wins 105 with a pair of Aces"}',1767225600.0);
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
INSERT INTO "results" VALUES(1,1456074443980800021,1456074443980800025,'poker',-35,1767225600.0);
INSERT INTO "results" VALUES(2,1456074443980800021,1456074443980800026,'poker',70,1767225600.0);
INSERT INTO "results" VALUES(3,1456074443980800021,1456074443980800027,'poker',-35,1767225600.0);
CREATE TABLE stakes (
	table_id BIGINT NOT NULL, 
	member_id BIGINT NOT NULL, 
	guild_id BIGINT NOT NULL, 
	chips BIGINT NOT NULL, 
	PRIMARY KEY (table_id, member_id)
);
INSERT INTO "stakes" VALUES(1456074443980800028,1456074443980800025,1456074443980800021,965);
INSERT INTO "stakes" VALUES(1456074443980800028,1456074443980800026,1456074443980800021,1070);
INSERT INTO "stakes" VALUES(1456074443980800028,1456074443980800027,1456074443980800021,965);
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
INSERT INTO "standings" VALUES(1456074443980800021,'poker',0,1456074443980800025,'Ann',-35,1,0,1,1,1,0,0,0,0,0,0,1609399);
INSERT INTO "standings" VALUES(1456074443980800021,'poker',20454,1456074443980800025,'Ann',-35,1,0,1,1,1,0,0,0,0,0,0,1609399);
INSERT INTO "standings" VALUES(1456074443980800021,'poker',0,1456074443980800026,'Bo',70,1,1,1,0,1,1,0,0,0,0,105,2026935);
INSERT INTO "standings" VALUES(1456074443980800021,'poker',20454,1456074443980800026,'Bo',70,1,1,1,0,1,1,0,0,0,0,105,2026935);
INSERT INTO "standings" VALUES(1456074443980800021,'poker',0,1456074443980800027,'Cy',-35,1,0,1,0,1,0,0,0,0,0,0,1887927);
INSERT INTO "standings" VALUES(1456074443980800021,'poker',20454,1456074443980800027,'Cy',-35,1,0,1,0,1,0,0,0,0,0,0,1887927);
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
INSERT INTO "tables" VALUES(1456074443980800028,1456074443980800021,1456074443980800024,0,16,'{"version":1,"mode":"holdem","table":{"seats":{"players":[{"name":"Ann","cards":"8h8s","id":1456074443980800025,"username":"user2","seat":0,"chips":965,"computer":"","timeouts":0,"away":false,"leaving":false},{"name":"Bo","cards":"AsKh","id":1456074443980800026,"username":"user3","seat":1,"chips":1070,"computer":"","timeouts":0,"away":false,"leaving":false},{"name":"Cy","cards":"QdQc","id":1456074443980800027,"username":"user4","seat":2,"chips":965,"computer":"","timeouts":0,"away":false,"leaving":false}],"host_id":1456074443980800025},"timing":{"turn_seconds":45,"now":1767225600.0,"due":1767225606.0,"played":0.0,"paused":false},"rounds_dealt":1,"turn":13,"ending":false,"why_ended":"","practice":false,"last_result":{"stage":"Hand 1 \u00b7 Result","seats":[{"player_id":1456074443980800025,"name":"Ann","hands":[{"cards":"8h8s","hidden":0,"name":"pair of Eights","tag":"Pair","bet":0,"acting":false,"won":false,"net":null}],"chips":965,"status":"","caption":"","button":true,"username":"user2"},{"player_id":1456074443980800026,"name":"Bo","hands":[{"cards":"AsKh","hidden":0,"name":"pair of Aces","tag":"+105","bet":0,"acting":false,"won":true,"net":null}],"chips":1070,"status":"","caption":"","button":false,"username":"user3"},{"player_id":1456074443980800027,"name":"Cy","hands":[{"cards":"QdQc","hidden":0,"name":"pair of Queens","tag":"Pair","bet":0,"acting":false,"won":false,"net":null}],"chips":965,"status":"","caption":"","button":false,"username":"user4"}],"layout":"poker","board":{"cards":"Ac7d2h5sJd","hidden":0,"name":"","tag":"","bet":0,"acting":false,"won":false,"net":null},"lit":"AsAcKhJd7d","pot":0,"big_blind":0,"banner":"Pair of Aces","result":"Bo wins 105 with a pair of Aces","lines":["Pot of 105 to Bo"],"title":"No-limit hold''em \u00b7 5/10","page":1,"turn":0,"actor":null,"notes":[],"options":[]},"farewell":null},"house":{"small_blind":5,"big_blind":10,"buy_in":1000,"button":{"seat":0,"big_blind_id":1456074443980800027},"accounts":{"1456074443980800025":{"name":"Ann","bought_in":1000,"cashed_out":0},"1456074443980800026":{"name":"Bo","bought_in":1000,"cashed_out":0},"1456074443980800027":{"name":"Cy","bought_in":1000,"cashed_out":0}}},"round":null}','[]','{"message_id": 1456074443980800030, "posts": 1, "settled_page": 0, "ping_id": null, "pinged_turn": null, "litter": [], "dm_page": 1, "dms_sent": [1456074443980800025, 1456074443980800026, 1456074443980800027], "dm_channels": {"1456074443980800025": 1456074443980800041, "1456074443980800026": 1456074443980800044, "1456074443980800027": 1456074443980800047}, "dms_closed": [], "told_dms_closed": []}');
CREATE UNIQUE INDEX one_table_a_channel ON tables (channel_id) WHERE NOT closed;
CREATE INDEX stakes_by_member ON stakes (guild_id, member_id);
CREATE INDEX results_by_member ON results (guild_id, member_id, family, id);
COMMIT;
