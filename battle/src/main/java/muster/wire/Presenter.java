package muster.wire;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import muster.game.Action;
import muster.game.Addressed;
import muster.game.Audience;
import muster.game.DeskEvent;
import muster.game.Die;
import muster.game.Entry;
import muster.game.Game;
import muster.game.Kind;
import muster.game.PlayCommand;
import muster.game.PlayEvent;
import muster.game.Referee;
import muster.game.Roll;
import muster.game.Seat;
import muster.game.Sight;
import muster.game.desk.DeskView;
import muster.game.desk.Timeline;
import muster.game.form.Doc;
import muster.game.form.Words;
import org.jspecify.annotations.Nullable;

/** Shows one game through one seat's eyes. Logs, streams, diffs and replies to commands all pass through here. */
public final class Presenter<P> {
    @Doc("Where a view stands, and whose it is.")
    public record Frame(
            String id,
            Seat seat,

            @Doc("The entry after which the game stood like this.")
            int at,

            @Doc("The game's last entry.") int head) {}

    @Doc("A die as it fell.")
    public record ShownRoll(
            @Doc("Its place among the entry's rolls, from 0. Shown to a full umpire's eyes.") @Nullable
            Integer k,

            String purpose,

            @Doc("`d3`, `d6`, `d20` and so on, or `average`: a d6 read as 2, 3, 3, 4, 4, 5.")
            Die die,

            int face,
            Roll.Source source,

            @Doc("The seats that saw it at the time. Shown to a full umpire's eyes.") @Nullable
            List<Seat> visibleTo) {}

    private final Clerk<P> clerk;
    private final Kind<P> kind;
    private final Wire wire;
    private final String id;
    private final Sight sight;

    public Presenter(Clerk<P> clerk, String id, Sight sight) {
        this.clerk = clerk;
        this.kind = clerk.kind();
        this.wire = clerk.wire();
        this.id = id;
        this.sight = sight;
    }

    /** What the seat knew of the game, without the frame and the actions. */
    public ObjectNode knowledge(Game<P> game) {
        ObjectNode view = (ObjectNode) wire.show(kind.view(game.play(), sight), id);
        return view.setAll((ObjectNode) wire.show(DeskView.of(game.desk(), sight), id));
    }

    public ObjectNode view(Game<P> game, int head) {
        ObjectNode view = (ObjectNode) wire.write(new Frame(id, sight.seat(), game.head(), head));
        view.setAll(knowledge(game));
        ArrayNode actions = view.putArray("actions");
        if (game.head() == head && sight.borrower() == null) {
            clerk.actions(game, sight).forEach(action -> actions.add(action(action, game)));
        }
        return view;
    }

    public ObjectNode action(Action action, Game<P> game) {
        ObjectNode schema = new Narrowing(wire, id).schema(action.form());
        if (kind.tableDice(game.play()) && action.example() instanceof PlayCommand<?>) {
            schema.withObjectProperty("properties").set("dice", Schemas.tableDice());
        }
        ObjectNode shown = Json.object()
                .put("type", action.example().type())
                .put("label", action.label())
                .put("group", Words.of(action.group()))
                .put("primary", action.primary());
        kind.systemOf(game.play(), action.example()).ifPresent(system -> shown.put("system", system));
        action.outcomes()
                .forEach((outcome, chance) ->
                        shown.withObjectProperty("outcomes").put(outcome, chance));
        if (action.chance() != null) {
            shown.put("chance", action.chance());
        }
        shown.set("schema", schema);
        return shown.set("example", wire.show(action.example(), id));
    }

    /** The entry as the seat may see it. The timeline is the head's, since voiding comes later than the entry. */
    public ObjectNode entry(Written<P> written, Timeline timeline) {
        Entry entry = written.entry();
        StoredEntry stored = written.stored();
        ObjectNode shown = Json.object();
        List.of("n", "time", "seat", "by", "when")
                .forEach(field -> shown.set(field, stored.body().get(field)));
        if (stored.body().has("person")) {
            shown.set("person", stored.body().get("person"));
        }
        ArrayNode events = Json.array();
        boolean sealedAway = false;
        P play = written.before().play();
        Game<P> seated = written.after();
        for (int i = 0; i < entry.events().size(); i++) {
            Addressed addressed = entry.events().get(i);
            boolean sealed = !Seals.in(stored.body().get("events").get(i)).isEmpty();
            if (sealed ? sight.unseals(addressed.audience()) : sight.sees(addressed.audience())) {
                events.add(event(addressed, play, seated));
            } else {
                sealedAway |= sealed;
            }
            if (addressed.event() instanceof PlayEvent<?>
                    && i + 1 < entry.events().size()) {
                play = Game.<P>ofPlay(addressed.event()).apply(play);
            }
        }
        if (sight.knows(entry.seat()) && !sealedAway) {
            shown.set("command", Seals.opened(stored.command(), stored.sealed()));
        }
        shown.set("events", events);
        shown.set("rolls", wire.write(rolls(entry, seated)));
        return shown.put("voidedBy", timeline.voidedBy(entry)).put("hash", stored.hash());
    }

    private ObjectNode event(Addressed addressed, P before, Game<P> seated) {
        int weight = addressed.event() instanceof DeskEvent
                ? addressed.event().weight(sight.seat())
                : Game.<P>ofPlay(addressed.event()).weight(before, sight.seat());
        String summary = addressed.event() instanceof DeskEvent deskEvent
                ? deskEvent.summary(Referee.names(kind, before))
                : Game.<P>ofPlay(addressed.event()).summary(before);
        ObjectNode event = ((ObjectNode) wire.show(addressed.event(), id))
                .put("summary", summary)
                .put("weight", weight);
        if (addressed.rule() != null) {
            event.put("rule", addressed.rule());
        }
        return sight.all() ? event.set("visibleTo", wire.write(witnesses(addressed.audience(), seated))) : event;
    }

    private List<ShownRoll> rolls(Entry entry, Game<P> seated) {
        // A roll's place would tell how many secret ones came before it.
        return entry.rolls().stream()
                .filter(roll -> sight.sees(roll.audience()))
                .map(roll -> new ShownRoll(
                        sight.all() ? roll.k() : null,
                        roll.purpose(),
                        roll.die(),
                        roll.face(),
                        roll.source(),
                        sight.all() ? witnesses(roll.audience(), seated) : null))
                .toList();
    }

    private List<Seat> witnesses(Audience audience, Game<P> seated) {
        return seated.seats(kind).stream()
                .filter(seat -> seated.sightOf(kind, seat).sees(audience))
                .toList();
    }
}
