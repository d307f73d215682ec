package muster.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import muster.game.Entry;
import muster.game.Game;
import muster.game.Refusal;
import muster.game.Seat;
import muster.game.Sight;
import muster.game.Step;
import muster.game.Subject;
import muster.game.form.Frozen;
import muster.game.why.Explainer;
import muster.game.why.Explanation;
import muster.game.why.ExplanationStep;
import muster.game.why.Tally;
import muster.game.why.WhyLog;
import muster.game.why.WhyQuestion;
import muster.wire.Json;

/** Asks why of a game in memory, and holds the answers to the law. */
public final class TestWhy<P> {
    private final TestGame<P> game;
    private final Explainer<P> explainer;
    private final Function<JsonNode, Map<WhyQuestion, JsonNode>> figuresOfView;
    private final Map<String, Map<WhyQuestion, JsonNode>> viewed = new HashMap<>();
    private UnaryOperator<Entry> fault = UnaryOperator.identity();

    /** @param figuresOfView picks the numbers out of a view's JSON, with no help from the code under test */
    public TestWhy(
            TestGame<P> game, Explainer<P> explainer, Function<JsonNode, Map<WhyQuestion, JsonNode>> figuresOfView) {
        this.game = game;
        this.explainer = explainer;
        this.figuresOfView = figuresOfView;
    }

    /** From now on it reads each entry wrongly in this way. */
    public TestWhy<P> planting(UnaryOperator<Entry> planted) {
        fault = planted;
        return this;
    }

    public static WhyQuestion question(String figure, String of) {
        return about(figure, of == null ? null : new Subject(of));
    }

    public static WhyQuestion about(String figure, Subject of) {
        return new WhyQuestion(figure, of, null, null, null);
    }

    private Sight widest(Seat seat, int at) {
        return game.game().desk().secrets().opened(at) ? game.sight(seat).seeingAll() : game.sight(seat);
    }

    public Explanation ask(Seat seat, WhyQuestion question, int at) {
        return explainer.explain(logAt(at), question, game.sight(seat));
    }

    /** The steps' sentences, at the head. */
    public List<String> texts(String seat, String figure, String of) {
        return ask(new Seat(seat), question(figure, of), game.head()).steps().stream()
                .map(ExplanationStep::text)
                .toList();
    }

    private record Read<P>(Game<P> before, Entry entry, Game<P> after) implements Step<P> {}

    private WhyLog<P> logAt(int at) {
        return new WhyLog<>() {
            @Override
            public Game<P> game() {
                return game.entries.get(at - 1).after();
            }

            @Override
            public int firstOf(int year) {
                return IntStream.rangeClosed(2, at)
                        .filter(n -> game().desk().timeline().cutBy(n).isEmpty())
                        .mapToObj(n -> game.entries.get(n - 1).entry())
                        .filter(entry -> Objects.equals(entry.when().year(), year)
                                && Frozen.any(
                                        entry.events(),
                                        told -> told.event().type().equals("YearStarted")))
                        .mapToInt(Entry::n)
                        .findFirst()
                        .orElse(1);
            }

            @Override
            public boolean opened(int entry) {
                return game.game().desk().secrets().opened(entry);
            }

            @Override
            public void between(int after, int last, Consumer<Step<P>> reader) {
                game.entries
                        .subList(after, last)
                        .forEach(written -> reader.accept(
                                new Read<>(written.before(), fault.apply(written.entry()), written.after())));
            }
        };
    }

    private Map<WhyQuestion, JsonNode> figures(Sight sight, int at) {
        return viewed.computeIfAbsent(
                sight + "/" + at,
                key -> figuresOfView.apply(game.json(
                        game.clerk.kind().view(game.entries.get(at - 1).after().play(), sight))));
    }

    /** Every figure of the seat's view at that entry has steps that add up to it. Gives the answers. */
    public List<Explanation> check(Seat seat, int at) {
        var answers = new ArrayList<Explanation>();
        figures(game.sight(seat), at).forEach((question, shown) -> {
            String asked = "%s for %s at %d".formatted(question, seat, at);
            Explanation answer;
            try {
                answer = ask(seat, question, at);
            } catch (RuntimeException e) {
                throw new AssertionError(asked + ": " + e.getMessage(), e);
            }
            var steps = answer.steps();
            assertThat(List.of(
                            answer.value().text(),
                            steps.get(steps.size() - 1).value().text()))
                    .as("the view's value, of %s: %s", asked, steps)
                    .containsOnly(shown.asText());
            assertThat(steps)
                    .as("a remainder in %s", asked)
                    .noneMatch(step -> step.text().startsWith(Tally.UNSEEN));
            if (steps.get(0).value().value() instanceof Integer first) {
                assertThat(first
                                + steps.stream()
                                        .skip(1)
                                        .mapToInt(ExplanationStep::change)
                                        .sum())
                        .as("the sum of %s", asked)
                        .isEqualTo(shown.asInt());
            }
            steps.forEach(step -> wellFormed(step, at, asked));
            answers.add(answer);
        });
        hiddenFiguresAreRefused(seat, at);
        return answers;
    }

    private void wellFormed(ExplanationStep step, int at, String asked) {
        assertThat(step.text()).as(asked).endsWith(".").doesNotContainPattern("\\bnull\\b|Optional|\\[value=");
        if (step.entry() != null) {
            assertThat(step.entry()).as(asked).isBetween(1, at);
            assertThat(game.entries.get(at - 1).after().desk().timeline().cutBy(step.entry()))
                    .as("voided play in %s", asked)
                    .isEmpty();
        }
    }

    /** What only all-seeing eyes are shown is refused, but for what the seat last knew of a force. */
    private void hiddenFiguresAreRefused(Seat seat, int at) {
        var own = figures(widest(seat, at), at);
        figures(game.sight(seat).seeingAll(), at).keySet().stream()
                .filter(question -> !own.containsKey(question))
                .forEach(question -> assertThatThrownBy(
                                () -> ask(seat, question, at), "the hidden %s for %s at %d", question, seat, at)
                        .isInstanceOfSatisfying(
                                Refusal.class,
                                refusal -> assertThat(refusal.code()).isEqualTo("no-such-figure")));
    }

    /** For twins: the seat's answers at the head, over a share of the figures that there truly are. Refusals are left out, since only one twin may have the subject. */
    public JsonNode look(Seat seat, int oneIn) {
        var answers = Json.object();
        int at = game.head();
        // What has opened is no secret.
        if (!game.game().desk().secrets().opened(at)) {
            figures(game.sight(seat).seeingAll(), at).keySet().stream()
                    .filter(question -> Math.floorMod(question.toString().hashCode() + at, oneIn) == 0)
                    .forEach(question -> Refusal.passes(() -> answers.put(
                            question.toString(), ask(seat, question, at).toString())));
        }
        return answers;
    }
}
