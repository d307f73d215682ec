package muster.api.openapi;

import muster.game.form.Words;

/** The tokens that the description tells apart. An operation lists those that it takes in {@code x-tokens}. */
public enum TokenType {
    HOST("the host key", Needs.Right.MANAGE),
    SEAT("a seat's main token", Needs.Right.SEATS_NOTICES),
    KEY("a further key to a seat", Needs.Right.PLAY),
    READ_ONLY_KEY("such a key that only reads", Needs.Right.READ),
    DEVICE("the token of a member's device", Needs.Right.MANAGE),
    ORGANISER("that of an organiser's device", Needs.Right.MANAGE),
    PLAY("a member's token for a program, with the scope `play`", Needs.Right.PLAY),
    READ("one with the scope `read`", Needs.Right.READ),
    TODO("one with only the scope `todo`", Needs.Right.READ),
    SIGN_IN("the token of a sign-in link", Needs.Right.MANAGE),
    INVITATION("an invitation's token", Needs.Right.MANAGE);

    final String meaning;
    private final Needs.Right most;

    TokenType(String meaning, Needs.Right most) {
        this.meaning = meaning;
        this.most = most;
    }

    public boolean has(Needs.Right right) {
        return most.compareTo(right) >= 0;
    }

    public String word() {
        return Words.of(this);
    }
}
