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
INSERT INTO "tables" VALUES(1456074443980800028,1456074443980800021,1456074443980800024,0,7,'{"version":1,"mode":"showdown","table":{"seats":{"players":[{"name":"Ann","cards":"AsAd","id":1456074443980800025,"username":"user2","seat":0,"chips":0,"computer":"","timeouts":0,"away":false,"leaving":false},{"name":"Bo","cards":"KsKd","id":1456074443980800026,"username":"user3","seat":1,"chips":0,"computer":"","timeouts":0,"away":false,"leaving":false}],"host_id":1456074443980800025},"timing":{"turn_seconds":45,"now":1767225607.0,"due":1767225609.0,"played":6.0,"paused":false},"rounds_dealt":2,"turn":5,"ending":false,"why_ended":"","practice":false,"last_result":null,"farewell":null},"house":{"wins":{"1456074443980800025":1}},"round":{"setup":{"deck":"AsAdKsKd2c7d9hJc4s8d3h2hKc5d9s5s9cTsAc7c8cQsJh6hQh3d3cKh2sThTc6s6c4hQc3s7sJs8hQd4d8s2d9d5h6dAh4cJd5c7hTd","entrants":[[1456074443980800025,"Ann",0],[1456074443980800026,"Bo",0]],"blinds":[],"antes":[],"min_bet":0},"actions":[]}}','[{"stage": "Round 1 \u00b7 Result", "seats": [{"player_id": 1456074443980800025, "name": "Ann", "hands": [{"cards": "8c9h", "hidden": 0, "name": "two pair, Nines and Eights", "tag": "Two pair", "bet": 0, "acting": false, "won": true, "net": null}], "chips": null, "status": "", "caption": "1 win", "button": false, "username": "user2"}, {"player_id": 1456074443980800026, "name": "Bo", "hands": [{"cards": "QcAc", "hidden": 0, "name": "pair of Queens", "tag": "Pair", "bet": 0, "acting": false, "won": false, "net": null}], "chips": null, "status": "", "caption": "0 wins", "button": false, "username": "user3"}], "layout": "poker", "board": {"cards": "8d9sTh4dQh", "hidden": 0, "name": "", "tag": "", "bet": 0, "acting": false, "won": false, "net": null}, "lit": "9h9s8c8dQh", "pot": 0, "big_blind": 0, "banner": "Two pair, Nines and Eights", "result": "Ann wins with two pair, Nines and Eights", "lines": ["Score: Ann 1 \u00b7 Bo 0"], "title": "Showdown", "page": 1, "turn": 0, "actor": null, "notes": [], "options": []}]','{"message_id": 1456074443980800030, "posts": 1, "settled_page": 0, "ping_id": null, "pinged_turn": null, "litter": [], "dm_page": 2, "dms_sent": [], "dm_channels": {"1456074443980800025": 1456074443980800038, "1456074443980800026": 1456074443980800041}, "dms_closed": [], "told_dms_closed": []}');
CREATE UNIQUE INDEX one_table_a_channel ON tables (channel_id) WHERE NOT closed;
CREATE INDEX stakes_by_member ON stakes (guild_id, member_id);
CREATE INDEX results_by_member ON results (guild_id, member_id, family, id);
COMMIT;
