package muster.infra.seats;

import muster.game.form.Doc;

@Doc(
        "What a program's token may do. `todo` tells only which games await the member, and by when. `read` reads all that he may, and `play` also sends commands. Each includes those before it.")
public enum Scope {
    TODO,
    READ,
    PLAY
}
