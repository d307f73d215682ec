-- The index now holds each entry's events in words, with their subjects, for a campaign and its battles together.
-- It is still a cache, which no command writes.
drop table log_index, log_index_heads;

-- One index for each campaign or lone battle. Only the release that wrote it reads it, since words may change.
create table log_index_heads (
    id          bigint primary key default (random() * 2 ^ 52)::bigint,
    root        text   collate "C" not null,
    release     text   not null,
    entries     int    not null default 0,
    -- The game's version when the index last held all of it.
    version     bigint,
    unique (root, release)
);

-- The last entry of each log that is in the index.
create table log_index_games (
    id          bigint not null,
    game        text   collate "C" not null,
    entry       int    not null,
    primary key (id, game)
);

-- Ordinals count the entries of all the logs from 0, in the order in which they were stored.
create table log_index_entries (
    id          bigint not null,
    ordinal     int    not null,
    game        text   collate "C" not null,
    entry       int    not null,
    body        text   not null,
    primary key (id, ordinal),
    unique (id, game, entry)
);

-- Block b holds the ordinals from 512 b on, with a bit for each entry that has the term.
create table log_index_terms (
    id          bigint   not null,
    term        text     collate "C" not null,
    block       int      not null,
    entries     bit(512) not null,
    primary key (id, term, block)
);

-- One year's rows are found without reading the others'.
drop index battles_by_campaign;
create index battles_by_campaign on battles (campaign, year) where campaign is not null;
create index recycling_by_year on recycling (campaign, year);
