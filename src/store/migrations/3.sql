-- An import only adds, so it has no use for a history of names.
DROP TABLE renames;
DROP TABLE inherited;

-- An import looks for each try at a daily, under whatever name.
CREATE INDEX dailies_by_time ON dailies (at);
