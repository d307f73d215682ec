-- Part of the checkpoints' cache: runs of a campaign's old battles, which its checkpoints share by hash.
create table checkpoint_volumes (
    game        text collate "C" not null,
    release     text not null,
    hash        text not null,
    battles     text not null,
    primary key (game, release, hash)
);
