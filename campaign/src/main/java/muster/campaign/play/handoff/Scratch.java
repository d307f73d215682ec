package muster.campaign.play.handoff;

import java.time.Instant;
import java.util.Optional;
import java.util.Random;
import java.util.function.Consumer;
import muster.game.Chance;
import muster.game.Die;
import muster.game.Entry;
import muster.game.Game;
import muster.game.Kind;
import muster.game.Past;
import muster.game.Referee;
import muster.game.Refusal;
import muster.game.Step;
import muster.game.Submission;

/** A log that keeps only its game's present state. Nothing is stored or hashed, and its dice are a plain generator's. */
final class Scratch<P> implements Log<P>, Chance {
    private final Kind<P> kind;
    private final Random random;
    private final Consumer<Step<P>> watcher;
    private Game<P> game;

    private record Played<P>(Game<P> before, Entry entry, Game<P> after) implements Step<P> {}

    Scratch(Kind<P> kind, Random random) {
        this(kind, random, Game.blank(kind), step -> {});
    }

    Scratch(Kind<P> kind, Random random, Game<P> game, Consumer<Step<P>> watcher) {
        this.kind = kind;
        this.random = random;
        this.game = game;
        this.watcher = watcher;
    }

    @Override
    public Kind<P> kind() {
        return kind;
    }

    @Override
    public Game<P> game() {
        return game;
    }

    @Override
    public Step<P> append(Submission submission) {
        Game<P> before = game;
        Past<P> forgotten = entry -> {
            throw Refusal.of("no-past", "A simulation keeps no past to go back to.");
        };
        Referee.Decision<P> decision = Referee.decide(kind, before, forgotten, submission, this, Instant.EPOCH);
        game = decision.game().closing(decision.entry(), "", kind);
        Step<P> step = new Played<>(before, decision.entry(), game);
        watcher.accept(step);
        return step;
    }

    @Override
    public Optional<Submission> due() {
        return Referee.due(kind, game, Instant.EPOCH);
    }

    @Override
    public String commit() {
        return String.valueOf(game.head());
    }

    @Override
    public String reveal(String commitment) {
        return "";
    }

    @Override
    public int face(String commitment, int entry, int k, Die die, String purpose) {
        return die.face(1 + random.nextInt(die.sides()));
    }
}
