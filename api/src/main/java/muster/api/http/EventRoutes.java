package muster.api.http;

import io.micronaut.http.annotation.Controller;
import io.micronaut.http.annotation.Get;
import java.util.List;
import muster.api.openapi.Gives;
import muster.api.openapi.Operation;
import muster.game.Seat;
import muster.game.form.Doc;
import muster.infra.questions.Asker;
import muster.infra.questions.EventCursor;
import muster.infra.questions.EventFilter;
import muster.infra.questions.EventPage;
import muster.infra.questions.Events;

/** A game's events, found by what they are about. */
@Controller(Routes.GAMES + "/{id}")
final class EventRoutes extends Routes {
    enum EventOrder {
        OLDEST,
        NEWEST
    }

    @Get("/events")
    @Operation(
            id = "read{Kind}Events",
            summary = "Events by subject, type, words, weight and time",
            about =
                    "A campaign's include its battles'. A part that has opened is whole for every seat. CSV for `Accept: text/csv`.")
    @Gives("One page.")
    EventPage events(
            Call call,
            @Doc(
                            "A subject, such as `force:army-1-roma`. Give several with commas between, for events that have them all.")
                    Query<List<String>> about,
            @Doc("An event's type. Give several with commas between, for events that have any.")
                    Query<List<String>> type,
            @Doc("Words, each of which must start a word of the summary. Case and accents don't count.")
                    Query<String> q,
            @Doc("The least weight, from 0 to 4.") Query<Integer> minWeight,
            @Doc("A campaign's year.") Query<Integer> year,
            @Doc("One of a campaign's rounds, such as `spring`.") Query<String> round,
            @Doc("A battle's turn. Set-up is 0.") Query<Integer> turn,
            @Doc(
                            "Where to go on from: a page's `next`, an item's `cursor`, or the number of one of this game's entries.")
                    Query<String> after,
            @Doc(LIMIT) Query<Integer> limit,
            @Doc(AS) Query<Seat> as,
            @Doc("Whether to include voided play.") Query<Boolean> voided,
            @Doc("Which come first. The default is the oldest.") Query<EventOrder> order,
            @Doc("Only what the seat was shown at the time, even in a part that has since opened.")
                    Query<Boolean> atTheTime) {
        Asker<?> asker = Asker.of(services.store, call.caller(), call.game(), as.get());
        EventFilter filter = new EventFilter(
                EventFilter.subjects(about.given().getAll(about.name()), asker.ref()),
                type.or(List.of()),
                q.or(""),
                minWeight.or(0),
                year.get(),
                round.word(),
                turn.get(),
                voided.or(false));
        String cursor = after.get();
        return new Events(atTheTime.or(false) ? asker.onlyAtTheTime() : asker)
                .page(
                        filter,
                        cursor == null ? null : EventCursor.parse(cursor),
                        order.get() == EventOrder.NEWEST,
                        pageSize(limit));
    }
}
