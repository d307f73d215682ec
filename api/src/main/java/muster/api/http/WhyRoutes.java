package muster.api.http;

import io.micronaut.http.annotation.Controller;
import io.micronaut.http.annotation.Get;
import muster.api.openapi.Gives;
import muster.api.openapi.Operation;
import muster.game.Seat;
import muster.game.Subject;
import muster.game.form.Doc;
import muster.game.why.WhyQuestion;
import muster.infra.questions.Asker;
import muster.infra.questions.Why;

/** Why a figure is what it is, in a game of either kind. */
@Controller(Routes.GAMES + "/{id}")
final class WhyRoutes extends Routes {
    @Get("/why")
    @Policy(work = Policy.Work.VIEW)
    @Operation(
            id = "explain{Kind}Figure",
            summary = "Why a figure is what it is",
            about =
                    "The steps end in the view's own value. A campaign's start from the year's beginning. They come as CSV for `Accept: text/csv`.")
    @Gives("The figure, and the steps that led to it.")
    Why why(
            Call call,
            @Doc(
                            "Such as `pool`, `prestige`, `score`, `garrison`, `strength`, `position` or a house counter's id. A refusal lists those that the subject has.")
                    Query<String> figure,
            @Doc("A subject, such as `country:rome`. It is left out for the campaign's own counters.") Query<String> of,
            @Doc("The entry after which to look. The default is the head.") Query<Integer> at,
            @Doc(AS) Query<Seat> as,
            @Doc("Whose figure it is, for a unit whose id both sides have, or for a battle in another's city.")
                    Query<Seat> country,
            @Doc(
                            "Where, for `moveCost` or a figure of a country's battle. The default is the army's first road, or the capital.")
                    Query<String> place,
            @Doc("For `moveCost`: where the road begins. The default is where the army stands.") Query<String> from,
            @Doc("In a campaign, in place of `at`, as for a view.") Query<Integer> year,
            @Doc("With `year`, or in the present one.") Query<String> round,
            @Doc("Only what the seat saw at the time, even of a part that has opened.") Query<Boolean> atTheTime) {
        String subject = of.text();
        WhyQuestion question = new WhyQuestion(
                figure.text(),
                subject == null ? null : Subject.parse(subject),
                country.get(),
                place.text(),
                from.text());
        Asker<?> asker = Asker.of(services.store, call.caller(), call.game(), as.get());
        Integer entry = services.reads.entry(call.caller(), call.game(), at.get(), year.get(), round.word());
        Asker<?> asking = atTheTime.or(false) ? asker.onlyAtTheTime() : asker;
        return Why.ask(asking, question, entry);
    }
}
