package muster.infra.rows;

import java.util.function.Consumer;
import muster.game.Sight;
import muster.infra.logs.Period;
import muster.infra.questions.Asker;
import muster.wire.Written;

/** Replays the part of a log that a question is about, with its voided entries. */
final class Entries {
    private Entries() {}

    static Period all(Asker<?> asker) {
        return new Period(1, asker.game().head());
    }

    static <P> void read(Asker<P> asker, Period period, Consumer<Written<P>> reader) {
        if (period.first() <= asker.last()) {
            asker.logs().between(asker.ref(), period.first() - 1, Math.min(period.last(), asker.last()), written -> {
                reader.accept(written);
                return true;
            });
        }
    }

    /** Where borrowed eyes may not be used, the asker has his own. */
    static Sight eyes(Asker<?> asker, int entry) {
        return asker.reads(entry) ? asker.sightAt(entry) : asker.present();
    }
}
