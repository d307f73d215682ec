package muster.campaign;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import muster.battle.Battle;
import muster.battle.result.SettleByDice;
import muster.game.Seat;
import muster.game.desk.Rewound;
import muster.testing.Draws;
import muster.testing.Quoted;
import muster.testing.RandomPlayer;
import muster.testing.TestCampaign;
import muster.testing.TestGame;
import org.junit.jupiter.api.Test;

/** A campaign and its battles agree on who is a bot. */
class HandOversTest {
    private static final String DICE = "{type:'settle-by-dice'}";
    private static final String ROUT = "{type:'report-result',winner:'rome',losses:{gauls:12,rome:0}}";

    /** Entry 4 opens a battle at Capua between the Gauls and Rome. */
    private final TestCampaign war = atCapua("", 1);

    private final TestGame<Battle> battle = war.battleAt("capua");

    private static TestCampaign atCapua(String fields, int seed) {
        return TestCampaign.of(TestCampaign.smallSetup(fields), seed, false)
                .round("gauls", TestCampaign.march("1-milan", "po", "capua"));
    }

    private void setBot(String country, boolean bot) {
        war.send("umpire", "{type:'set-bot',country:'" + country + "',bot:" + bot + "}");
    }

    private void rewind(TestGame<?> game, int to) {
        war.send(game, "umpire", "{type:'rewind',to:" + to + ",reason:'A mistake'}");
    }

    @Test
    void aCampaignRewoundPastAHandOverAsksThePlayerAgain() {
        setBot("gauls", true);
        rewind(war.game, 4);

        war.send(battle, "rome", DICE);

        assertThat(battle.over()).isFalse();
    }

    @Test
    void aBattleRewoundPastAHandOverStillHasItsBot() {
        setBot("gauls", true);
        rewind(battle, 1);

        war.send(battle, "rome", DICE);

        assertThat(battle.over()).isTrue();
    }

    @Test
    void aBattleRewoundPastAReturnStillNeedsThePlayersWord() {
        setBot("gauls", true);
        int handedOver = battle.head();
        setBot("gauls", false);
        rewind(battle, handedOver);

        war.send(battle, "rome", ROUT);

        assertThat(battle.view(Seat.SPECTATOR).get("waitingFor")).isEqualTo(Quoted.json("['gauls']"));
    }

    @Test
    void aRewindThatSwapsTheBotAndThePlayerThrowsNoDice() {
        setBot("gauls", true);
        setBot("gauls", false);
        setBot("rome", true);

        rewind(war.game, 5);

        assertThat(battle.over()).isFalse();
        assertThat(Quoted.each(battle.view(Seat.SPECTATOR).get("sides"), "bot")).containsExactly("true", "false");
    }

    @Test
    void aReportThatAwaitedThePlayerIsItsSendersToRepeatAgainstTheBot() {
        war.send(battle, "rome", ROUT);
        setBot("gauls", true);
        assertThat(battle.view(Seat.SPECTATOR).get("waitingFor")).isEqualTo(Quoted.json("['rome']"));

        war.send(battle, "rome", ROUT);

        assertThat(battle.over()).isTrue();
    }

    @Test
    void afterAnyMixOfHandOversPausesDeadlinesAndRewindsTheTwoAgree() {
        int told = 0;
        int games = 10 * Integer.getInteger("games", 3);
        for (int seed = 0; seed < games; seed++) {
            var mixed = atCapua("years:9,deadlines:{orders:'P2D',battles:'P3D'}", seed);
            var random = new Random(new SplittableRandom(seed).nextLong());
            for (int step = 0; step < 40; step++) {
                disturb(mixed, random);
                requireAgreed(mixed, seed);
            }
            told += mixed.games().stream()
                    .mapToInt(HandOversTest::toldAfterARewind)
                    .sum();
        }
        assertThat(told)
                .as("hand-overs that a battle's rewind made the campaign repeat")
                .isGreaterThan(Math.min(10, games / 6));
    }

    private static void disturb(TestCampaign war, Random random) {
        var draws = new Draws(random);
        var country = draws.oneOf(List.of("rome", "gauls"));
        var battle = draws.oneOf(war.games().subList(1, war.games().size()));
        var either = random.nextBoolean() ? war.game : battle;
        var move = switch (random.nextInt(12)) {
            case 0, 1, 2, 3 ->
                move(
                        war.game,
                        "umpire",
                        "{type:'set-bot',country:'" + country + "',bot:"
                                + !war.country(country).get("bot").asBoolean() + "}");
            case 4, 5 ->
                move(
                        war.game,
                        "umpire",
                        "{type:'rewind',reason:'r',to:" + (3 + random.nextInt(Math.min(12, war.head()))) + "}");
            case 6, 7 ->
                move(battle, "umpire", "{type:'rewind',reason:'r',to:" + (1 + random.nextInt(battle.head())) + "}");
            case 8 ->
                move(either, "umpire", either.game().desk().halt().byUmpire() ? "{type:'resume'}" : "{type:'pause'}");
            case 9, 10 ->
                move(
                        battle,
                        country,
                        draws.oneOf(List.of(
                                DICE, ROUT, "{type:'ready'}", "{type:'take-back'}", "{type:'confirm-result'}")));
            default -> null;
        };
        if (move == null) {
            war.after(Duration.ofDays(2));
        } else {
            move.sendTo(war);
        }
    }

    private static RandomPlayer.Move move(TestGame<?> game, String seat, String command) {
        return new RandomPlayer.Move(game.id, new Seat(seat), Quoted.object(command), 0);
    }

    private static void requireAgreed(TestCampaign war, int seed) {
        CampaignLawsTest.agreesWithItsBattles(war);
        for (var open : war.play().battles().unsettled()) {
            var play = war.battle(open.key()).game().play();
            for (var side : play.sides()) {
                assertThat(side.bot())
                        .as("seed %d: whether %s is a bot", seed, side.id())
                        .isEqualTo(war.play().country(side.id()).bot());
                if (!side.bot() && play.outcome().forDice().contains(side.id())) {
                    assertThat(war.game(open.key().within("war")).entries)
                            .as("seed %d: the word of %s for dice", seed, side.id())
                            .anyMatch(written -> written.entry().by().equals(side.id())
                                    && !written.entry()
                                            .eventsOf(SettleByDice.DiceAsked.class)
                                            .isEmpty());
                }
            }
        }
    }

    private static int toldAfterARewind(TestGame<?> game) {
        return (int) IntStream.range(1, game.head())
                .filter(n ->
                        !game.entries.get(n - 1).entry().eventsOf(Rewound.class).isEmpty()
                                && game.entries
                                        .get(n)
                                        .stored()
                                        .command()
                                        .get("type")
                                        .asText()
                                        .matches("consent-to-dice|restore-player"))
                .count();
    }
}
