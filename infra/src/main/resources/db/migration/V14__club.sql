-- The campaigns on the club's page. Each is shown only while its spectator's key is in `holdings`.
create table listings (
    game    text collate "C" primary key references games,
    key     text not null,
    -- The key's token is published, so it is kept as it is.
    token   text not null
);
