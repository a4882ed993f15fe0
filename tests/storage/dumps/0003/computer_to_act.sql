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
INSERT INTO "bankrolls" VALUES(1456074443980800021,1456074443980800025,10000,NULL);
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
CREATE TABLE hands (
	id INTEGER NOT NULL, 
	title TEXT NOT NULL, 
	record TEXT NOT NULL, 
	at DOUBLE NOT NULL, 
	PRIMARY KEY (id)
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
INSERT INTO "ledger" VALUES(1,1456074443980800021,1456074443980800025,10000,'start',NULL,NULL,1767225600.0);
INSERT INTO "ledger" VALUES(2,1456074443980800021,1456074443980800025,-1000,'buy-in',1456074443980800028,NULL,1767225600.0);
INSERT INTO "ledger" VALUES(3,1456074443980800021,1456074443980800025,1000,'refund',1456074443980800028,NULL,1767225600.0);
CREATE TABLE results (
	id INTEGER NOT NULL, 
	guild_id BIGINT NOT NULL, 
	member_id BIGINT NOT NULL, 
	family TEXT NOT NULL, 
	net BIGINT NOT NULL, 
	at DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
CREATE TABLE stakes (
	table_id BIGINT NOT NULL, 
	member_id BIGINT NOT NULL, 
	guild_id BIGINT NOT NULL, 
	chips BIGINT NOT NULL, 
	PRIMARY KEY (table_id, member_id)
);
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
INSERT INTO "tables" VALUES(1456074443980800028,1456074443980800021,1456074443980800024,0,6,'{"version":1,"mode":"holdem","table":{"seats":{"players":[{"name":"Ann","cards":"KsKd","id":1456074443980800025,"username":"user2","seat":0,"chips":1000,"computer":"","timeouts":0,"away":false,"leaving":false},{"name":"Ace Bot","cards":"AsAd","id":-1,"username":"","seat":1,"chips":1000,"computer":"easy","timeouts":0,"away":false,"leaving":false}],"host_id":1456074443980800025},"timing":{"turn_seconds":45,"now":1767225602.0,"due":1767225603.5,"played":2.0,"paused":false},"rounds_dealt":1,"turn":4,"ending":false,"why_ended":"","practice":true,"last_result":null,"farewell":null},"house":{"small_blind":5,"big_blind":10,"buy_in":1000,"button":{"seat":0,"big_blind_id":-1},"accounts":{"1456074443980800025":{"name":"Ann","bought_in":1000,"cashed_out":0},"-1":{"name":"Ace Bot","bought_in":1000,"cashed_out":0}}},"round":{"setup":{"deck":"AsAdKsKd2c7d9hJc4s5sAh6d2hQcAc7s2sQh9c6h8d7hQs4dTsKc9s5h5d3dJhKh8cTh6sTdJd4h3s8h2d6c3cQdJs7c9d5c4c3hTc8s","entrants":[[-1,"Ace Bot",1000],[1456074443980800025,"Ann",1000]],"blinds":[10,5],"antes":[],"min_bet":10},"actions":[[1456074443980800025,"call",0],[-1,"raise",20],[1456074443980800025,"call",0]]}}','[]','{"message_id": 1456074443980800030, "posts": 1, "settled_page": 0, "ping_id": null, "pinged_turn": null, "litter": [], "dm_page": 1, "dms_sent": [1456074443980800025], "dm_channels": {"1456074443980800025": 1456074443980800038}, "dms_closed": [], "told_dms_closed": []}');
CREATE UNIQUE INDEX one_table_a_channel ON tables (channel_id) WHERE NOT closed;
CREATE INDEX stakes_by_member ON stakes (guild_id, member_id);
CREATE INDEX results_by_member ON results (guild_id, member_id, family, id);
COMMIT;
