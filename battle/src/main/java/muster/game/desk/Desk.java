package muster.game.desk;

import java.util.List;
import muster.game.form.Vocabulary;

/** All that a game knows beside its play. It only moves forward. */
public record Desk(Seating seating, Secrets secrets, Docket docket, Halt halt, Timeline timeline) {
    public static final Desk BLANK = new Desk(Seating.EMPTY, Secrets.NONE, Docket.EMPTY, Halt.NONE, Timeline.STRAIGHT);

    public static final Vocabulary VOCABULARY = Vocabulary.of(
            Seating.class,
            Secrets.class,
            Note.class,
            RaiseDispute.class,
            RuleOnDispute.class,
            Rewind.class,
            TakeBack.class,
            Rewound.class,
            Amend.class,
            Halt.class,
            EndGame.class,
            Propose.class,
            Agree.class,
            ChangeSeat.class,
            ContinueImport.class);

    /** A proposal lapses when play moves on, and when a ruling, a pause or a deadline may have overtaken it. */
    public Desk afterPlay() {
        return docket.proposals().isEmpty() ? this : with(docket.withProposals(List.of()));
    }

    Desk with(Seating next) {
        return new Desk(next, secrets, docket, halt, timeline);
    }

    public Desk with(Secrets next) {
        return new Desk(seating, next, docket, halt, timeline);
    }

    Desk with(Docket next) {
        return new Desk(seating, secrets, next, halt, timeline);
    }

    Desk with(Halt next) {
        return new Desk(seating, secrets, docket, next, timeline);
    }

    public Desk with(Timeline next) {
        return new Desk(seating, secrets, docket, halt, next);
    }
}
