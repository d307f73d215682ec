package muster.api.cli;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import muster.campaign.rules.houserules.run.Context;
import muster.campaign.state.battles.BattleKey;
import muster.game.Subject;
import muster.infra.archive.ArchiveNarrator;
import muster.infra.games.GameRef;
import muster.infra.questions.EventFilter;
import muster.infra.questions.EventItem;
import muster.infra.questions.Events;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;

/** The events of an archive that pass some filters, as {@code /events} gives them. */
final class EventsQuestion implements ReplayQuestion {
    @CommandLine.Option(
            names = "--about",
            paramLabel = "SUBJECT",
            description = "Only events about this, such as force:army-1-roma. Repeat it for events about them all.")
    List<String> about = new ArrayList<>();

    @CommandLine.Option(
            names = "--type",
            paramLabel = "TYPE",
            split = ",",
            description = "Only events of these types, such as ArmyLost.")
    List<String> types = new ArrayList<>();

    @CommandLine.Option(
            names = "--search",
            paramLabel = "WORDS",
            description = "Only events whose sentence has these words.")
    @Nullable
    String search;

    @CommandLine.Option(
            names = "--min-weight",
            paramLabel = "N",
            description = "Only events that weigh at least this, from 0 to 4.")
    @Nullable
    Integer minWeight;

    @Override
    public boolean asked() {
        return !about.isEmpty() || !types.isEmpty() || search != null || minWeight != null;
    }

    @Override
    public void answer(Context context) {
        GameRef<?> game = context.asker().ref();
        EventFilter filter = new EventFilter(
                EventFilter.subjects(about, game).stream()
                        .map(subject -> inArchive(subject, game))
                        .toList(),
                types,
                requireNonNullElse(search, ""),
                requireNonNullElse(minWeight, 0),
                context.year(),
                context.round(),
                null,
                context.voided());
        Teller teller = new Teller(context);
        new Events(context.asker()).each(filter, context.from(), context.to(), teller::tell);
        if (teller.heading.isEmpty()) {
            context.say("No event matches.");
        }
    }

    /** An archive holds no ids, so a battle's id on a server counts for its key. */
    private static Subject inArchive(Subject subject, GameRef<?> game) {
        return BattleKey.ending(subject.id())
                .filter(key -> subject.is(Subject.Type.BATTLE))
                .map(key -> Subject.of(Subject.Type.BATTLE, key.within(game.root())))
                .orElse(subject);
    }

    private static final class Teller {
        private final Context context;
        private String heading = "";
        private @Nullable String battle;
        private String title = "";

        Teller(Context context) {
            this.context = context;
        }

        void tell(EventItem item) {
            String id = item.battle();
            if (id != null && !id.equals(battle)) {
                BattleKey key = BattleKey.ending(id).orElseThrow();
                title = context.asker()
                                .battle(key)
                                .orElseThrow()
                                .game()
                                .play()
                                .terms()
                                .name() + " (battle:" + key + ")";
                battle = id;
            }
            String indent = id == null ? "" : "        ";
            String next = indent + (id == null ? ArchiveNarrator.heading(item.when()) : title);
            if (!next.equals(heading)) {
                if (!heading.isEmpty()) {
                    context.say("");
                }
                heading = next;
                context.say(heading);
            }
            context.say(indent
                    + String.format(Locale.ROOT, "%6d  ", item.entry())
                    + (item.voided() ? "[voided] " : "")
                    + (item.rerun() == null ? "" : "[rerun] ")
                    + item.summary());
        }
    }
}
