-- Format 0001, with games in play. Never edit this file: every later migration has to carry it forward.
BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL,
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0001');
CREATE TABLE damaged_tables (
	id INTEGER NOT NULL,
	table_id BIGINT NOT NULL,
	guild_id BIGINT NOT NULL,
	game TEXT NOT NULL,
	reason TEXT NOT NULL,
	at DOUBLE NOT NULL,
	PRIMARY KEY (id)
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
INSERT INTO "tables" VALUES(1,1456074443980800021,1,0,8,'{"version":1,"mode":"showdown","table":{"seats":{"players":[{"name":"Ann","cards":"8c9h","id":1,"username":"","seat":0,"chips":0,"computer":"","timeouts":0,"away":false,"leaving":false},{"name":"Bo","cards":"QcAc","id":2,"username":"","seat":1,"chips":0,"computer":"","timeouts":0,"away":false,"leaving":false}],"host_id":1},"timing":{"turn_seconds":45,"now":1790000000.0,"due":1790000002.0,"played":0.0,"paused":false},"rounds_dealt":2,"turn":6,"ending":false,"why_ended":"","practice":false,"last_result":null,"farewell":null},"house":{"wins":{"2":1}},"round":{"setup":{"deck":"8c9hQcAc8d9sTh4dQhKs3h2hKc5d5s9c2cTs7cQsJhAd6h3d3cKhKd2sJc7d4sTc6s6c4h3s7sJs8hQd8s2d9d5h6dAsAh4cJd5c7hTd","entrants":[[1,"Ann",0],[2,"Bo",0]],"blinds":[],"antes":[],"min_bet":0},"actions":[[0,"advance",0]]}}','[{"stage": "Round 1 \u00b7 Result", "seats": [{"player_id": 1, "name": "Ann", "hands": [{"cards": "2c3d", "hidden": 0, "name": "pair of Kings", "tag": "Pair", "bet": 0, "acting": false, "won": false, "net": null}], "chips": null, "status": "", "caption": "0 wins", "button": false, "username": ""}, {"player_id": 2, "name": "Bo", "hands": [{"cards": "AsAd", "hidden": 0, "name": "two pair, Aces and Kings", "tag": "Two pair", "bet": 0, "acting": false, "won": true, "net": null}], "chips": null, "status": "", "caption": "1 win", "button": false, "username": ""}], "layout": "poker", "board": {"cards": "KhKd9c8s4h", "hidden": 0, "name": "", "tag": "", "bet": 0, "acting": false, "won": false, "net": null}, "lit": "AsAdKhKd9c", "pot": 0, "big_blind": 0, "banner": "Two pair, Aces and Kings", "result": "Bo wins with two pair, Aces and Kings", "lines": ["Score: Bo 1 \u00b7 Ann 0"], "title": "Showdown", "page": 1, "turn": 0, "actor": null, "notes": [], "options": []}]','{"message_id": 501, "posts": 1, "settled_page": 0, "ping_id": null, "pinged_turn": null, "litter": [], "dm_page": 2, "dms_sent": [1], "dm_channels": {"1": 601, "2": 602}, "dms_closed": [2], "told_dms_closed": [2]}');
INSERT INTO "tables" VALUES(2,1456074443980800021,2,0,1,'{"version":1,"mode":"triplets","table":{"seats":{"players":[{"name":"Cy","cards":"","id":3,"username":"","seat":0,"chips":0,"computer":"","timeouts":0,"away":false,"leaving":false}],"host_id":3},"timing":{"turn_seconds":45,"now":1790000000.0,"due":null,"played":0.0,"paused":false},"rounds_dealt":0,"turn":0,"ending":false,"why_ended":"","practice":false,"last_result":null,"farewell":null},"house":{"wins":{}},"round":null}','[]','{}');
CREATE UNIQUE INDEX one_table_a_channel ON tables (channel_id) WHERE NOT closed;
COMMIT;
