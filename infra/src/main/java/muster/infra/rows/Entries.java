package muster.infra.rows;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import muster.campaign.state.Campaign;
import muster.game.Sight;
import muster.game.desk.Rolling;
import muster.game.form.Words;
import muster.infra.logs.Period;
import muster.infra.logs.Search;
import muster.infra.questions.Asker;
import muster.wire.Written;
import org.jspecify.annotations.Nullable;

/** Replays the part of a log that a question is about. The reader gets voided entries too. */
final class Entries {
    private Entries() {}

    static <P> void all(Asker<P> asker, Consumer<Written<P>> reader) {
        read(asker, 1, asker.last(), reader);
    }

    /** Those from the year's start to its end in the play that stands, or with null all. */
    static void ofYear(Asker<Campaign> asker, @Nullable Integer year, Consumer<Written<Campaign>> reader) {
        if (year == null) {
            all(asker, reader);
        } else {
            Period period = asker.periods().get(year, null);
            read(asker, period.first(), period.last(), reader);
        }
    }

    /** Also the rolls that seats made of their own accord when the year was played before, since those stand through a rewind. */
    static void withFreeRolls(Asker<Campaign> asker, @Nullable Integer year, Consumer<Written<Campaign>> reader) {
        if (year != null && !asker.game().desk().timeline().cuts().isEmpty()) {
            int start = asker.periods().get(year, null).first();
            List<Integer> earlier = new ArrayList<>();
            Search search = Search.in(asker.ref())
                    .types(List.of(Words.tag(Rolling.RollMade.class)))
                    .when(year, null, null);
            asker.logs().search(search, entry -> entry.n() < start && earlier.add(entry.n()));
            earlier.forEach(entry -> read(asker, entry, entry, reader));
        }
        ofYear(asker, year, reader);
    }

    private static <P> void read(Asker<P> asker, int first, int last, Consumer<Written<P>> reader) {
        if (first <= asker.last()) {
            asker.logs().between(asker.ref(), first - 1, Math.min(last, asker.last()), written -> {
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
