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
INSERT INTO "bankrolls" VALUES(1456074443980800021,1456074443980800025,9990,NULL);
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
INSERT INTO "ledger" VALUES(2,1456074443980800021,1456074443980800025,-10,'bet',1456074443980800028,NULL,1767225600.0);
INSERT INTO "ledger" VALUES(3,1456074443980800021,0,-10,'dealer',1456074443980800028,NULL,1767225600.0);
INSERT INTO "ledger" VALUES(4,1456074443980800021,1456074443980800025,20,'payout',1456074443980800028,NULL,1767225600.0);
INSERT INTO "ledger" VALUES(5,1456074443980800021,1456074443980800025,-10,'bet',1456074443980800028,NULL,1767225600.0);
INSERT INTO "ledger" VALUES(6,1456074443980800021,1456074443980800025,-10,'bet',1456074443980800028,NULL,1767225600.0);
CREATE TABLE results (
	id INTEGER NOT NULL, 
	guild_id BIGINT NOT NULL, 
	member_id BIGINT NOT NULL, 
	family TEXT NOT NULL, 
	net BIGINT NOT NULL, 
	at DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "results" VALUES(1,1456074443980800021,1456074443980800025,'blackjack',10,1767225600.0);
CREATE TABLE stakes (
	table_id BIGINT NOT NULL, 
	member_id BIGINT NOT NULL, 
	guild_id BIGINT NOT NULL, 
	chips BIGINT NOT NULL, 
	PRIMARY KEY (table_id, member_id)
);
INSERT INTO "stakes" VALUES(1456074443980800028,1456074443980800025,1456074443980800021,20);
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
INSERT INTO "standings" VALUES(1456074443980800021,'blackjack',0,1456074443980800025,'Ann',10,1,1,0,0,0,0,0,0,0,0,10,0);
INSERT INTO "standings" VALUES(1456074443980800021,'blackjack',20454,1456074443980800025,'Ann',10,1,1,0,0,0,0,0,0,0,0,10,0);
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
INSERT INTO "tables" VALUES(1456074443980800028,1456074443980800021,1456074443980800024,0,6,'{"version":1,"mode":"blackjack","table":{"seats":{"players":[{"name":"Ann","cards":"","id":1456074443980800025,"username":"user2","seat":0,"chips":20,"computer":"","timeouts":0,"away":false,"leaving":false}],"host_id":1456074443980800025},"timing":{"turn_seconds":45,"now":1767225600.0,"due":1767225645.0,"played":0.0,"paused":false},"rounds_dealt":2,"turn":5,"ending":false,"why_ended":"","practice":false,"last_result":null,"farewell":null},"house":{"shoe":{"cards":"Tc9dQs9s8cTd8h7sKc3dQh6cTs5c9c5dJs5cAs7d4d2dKsQh7dQc4c5hKdQhKs4s3hKh2c9h6s8cAs9hJdQc2hJsAs3c9h7cAc2h9cJc8d4d4h6s2h6s3c5c7cQh7cAhTsAdKhQsKhQdThAcQsKc6d9dAdJhJc8d3s3hQc9c9d3c7sAs9h3sQc3c2sKs3h5s4h8d5hQsKd2dAhJs7cJc2sQd5s4sQh5hKc7h5c6d3sAd8cTc6cAd3c6cKcKsJdAcTdTs5s3dTh9c2c6d7h8dQd9dAd4c5c3d6hAh6cAsJdTc4d2h4h7d3d9h2c7h3s8dJh4c8cKcQc7h9s6d8c7hAh3c8s8s7cTd7sJdQh9s9d8sAsThJh3d8d2h4c7s7h4hAc5hKd2s6cJdAd8h2d8s3h6s5hKh2dJs6h3s4s2sTs5s5s7d8c5sKcTh8s3hThQd9s7d3d2c6hJh4hKdAhAh3sJcTd9s4cKd5hQd4h4c2d9c6sKh6s2d5dTd4sTs5dAc3h8s8hJsJh4dQs5d5cJc8h2c5d7dJh9d6hAc2h2c9c4s9sJd6h4sJsTcKs9h6dJcQc4d5dTcTs8h7sTd7c2s6h7s6cKh4dKd6dTh2sQdQs8hKsTc","dealt":4},"tallies":{"1456074443980800025":{"name":"Ann","bet":10,"net":10}}},"round":{"setup":{"deck":"8cTd8h7sKc3dQh6cTs5c9c5dJs5cAs7d4d2dKsQh7dQc4c5hKdQhKs4s3hKh2c9h6s8cAs9hJdQc2hJsAs3c9h7cAc2h9cJc8d4d4h6s2h6s3c5c7cQh7cAhTsAdKhQsKhQdThAcQsKc6d9dAdJhJc8d3s3hQc9c9d3c7sAs9h3sQc3c2sKs3h5s4h8d5hQsKd2dAhJs7cJc2sQd5s4sQh5hKc7h5c6d3sAd8cTc6cAd3c6cKcKsJdAcTdTs5s3dTh9c2c6d7h8dQd9dAd4c5c3d6hAh6cAsJdTc4d2h4h7d3d9h2c7h3s8dJh4c8cKcQc7h9s6d8c7hAh3c8s8s7cTd7sJdQh9s9d8sAsThJh3d8d2h4c7s7h4hAc5hKd2s6cJdAd8h2d8s3h6s5hKh2dJs6h3s4s2sTs5s5s7d8c5sKcTh8s3hThQd9s7d3d2c6hJh4hKdAhAh3sJcTd9s4cKd5hQd4h4c2d9c6sKh6s2d5dTd4sTs5dAc3h8s8hJsJh4dQs5d5cJc8h2c5d7dJh9d6hAc2h2c9c4s9sJd6h4sJsTcKs9h6dJcQc4d5dTcTs8h7sTd7c2s6h7s6cKh4dKd6dTh2sQdQs8hKsTc","entrants":[[1456074443980800025,"Ann",10]],"blinds":[],"antes":[],"min_bet":0},"actions":[[1456074443980800025,"split",0],[1456074443980800025,"stand",0]]}}','[]','{"message_id": 1456074443980800041, "posts": 2, "settled_page": 1, "ping_id": null, "pinged_turn": null, "litter": [], "dm_page": 0, "dms_sent": [], "dm_channels": {}, "dms_closed": [], "told_dms_closed": []}');
CREATE UNIQUE INDEX one_table_a_channel ON tables (channel_id) WHERE NOT closed;
CREATE INDEX stakes_by_member ON stakes (guild_id, member_id);
CREATE INDEX results_by_member ON results (guild_id, member_id, family, id);
COMMIT;
