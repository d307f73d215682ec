package muster.rerun;

import static java.util.Objects.requireNonNull;

import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import muster.game.Chance;
import muster.game.Die;
import muster.game.KeptName;
import muster.game.OutsideFact;
import muster.game.Roll;
import muster.game.When;
import org.jspecify.annotations.Nullable;

/** One entry's chance in a rerun: the rolls and names of the first play, and the log's own chance for whatever is new. */
public final class Recollection implements Chance {
    private final Chance fresh;
    private final KeptRolls rolls;
    private final KeptNames names;
    private final @Nullable Repeat<?> repeat;
    private final When now;
    private final Map<KeptName, String> answers = new HashMap<>();

    /** @param repeat what is being sent, unless it is new */
    Recollection(Chance fresh, KeptRolls rolls, KeptNames names, @Nullable Repeat<?> repeat, When now) {
        this.fresh = fresh;
        this.rolls = rolls;
        this.names = names;
        this.repeat = repeat;
        this.now = now;
    }

    /** For an entry of a battle that is fought again, which names nothing. */
    public static Chance ofRolls(Chance fresh, KeptRolls rolls, When now) {
        return new Recollection(fresh, rolls, new KeptNames(), null, now);
    }

    /** A command that now comes a round late keeps what it had in its own. */
    private When sent() {
        return repeat == null ? now : repeat.when();
    }

    @Override
    public Roll.@Nullable Kept kept(int k, Roll.Occasion occasion) {
        return rolls.take(occasion, sent());
    }

    @Override
    public String find(OutsideFact fact, int emitted) {
        if (!(fact instanceof KeptName name)) {
            return fresh.find(fact, emitted);
        }
        if (!answers.containsKey(name)) {
            answers.put(name, recall(name).orElse(name.given()));
        }
        return requireNonNull(answers.get(name));
    }

    private Optional<String> recall(KeptName name) {
        Collection<String> besides = name.isNumber() ? List.of() : answers.values();
        boolean inserted = repeat != null && repeat.inserted();
        Optional<Repeat<?>> own = Optional.<Repeat<?>>ofNullable(repeat).filter(any -> !inserted);
        return own.flatMap(first -> names.givenBy(first.entry(), name, besides))
                .or(() -> inserted && name.isNumber() ? Optional.empty() : names.givenInItsRound(name, besides))
                .or(() -> own.filter(any -> name.isNumber()).map(first -> first.numberFor(name.what())));
    }

    /** Once the entry has been accepted. */
    void commitNames() {
        answers.forEach((name, answer) -> names.take(name.what(), answer));
    }

    @Override
    public String commit() {
        return fresh.commit();
    }

    @Override
    public String reveal(String commitment) {
        return fresh.reveal(commitment);
    }

    @Override
    public int face(String commitment, int entry, int k, Die die, String purpose) {
        return fresh.face(commitment, entry, k, die, purpose);
    }
}
