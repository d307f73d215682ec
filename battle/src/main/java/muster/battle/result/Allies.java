package muster.battle.result;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import muster.battle.Battle;
import muster.battle.BattleCommand;
import muster.battle.BattleEvent;
import muster.game.Citation;
import muster.game.Draft;
import muster.game.Handover;
import muster.game.News;
import muster.game.Seat;
import muster.game.ServerCommand;
import muster.game.form.Doc;
import muster.game.form.Frozen;
import muster.game.form.Words;

/**
 * The countries that fight under another's command.
 *
 * @param haveASay whether they share their side's sight, and must agree to a result that costs them elements
 */
public record Allies(List<Ally> countries, boolean haveASay) {
    public static final Allies NONE = new Allies(List.of(), false);

    @Doc("A country whose elements fight on another's side.")
    public record Ally(Seat id, String name, Seat side, boolean bot) {}

    public Optional<Ally> find(Seat country) {
        return countries.stream().filter(ally -> ally.id().equals(country)).findFirst();
    }

    /** Shares losses out by strength. The first strength is the commander's, who takes the odd ones for as long as he can. */
    public static List<Integer> share(int losses, List<Integer> strengths) {
        int whole = strengths.stream().mapToInt(Integer::intValue).sum();
        List<Integer> shares = new ArrayList<>();
        strengths.forEach(strength ->
                shares.add(whole == 0 ? 0 : (int) ((long) Math.min(losses, whole) * strength / whole)));
        int odd = losses - shares.stream().mapToInt(Integer::intValue).sum();
        for (int i = 0; i < shares.size(); i++) {
            int more = Math.min(odd, strengths.get(i) - shares.get(i));
            shares.set(i, shares.get(i) + more);
            odd -= more;
        }
        return shares;
    }

    @Doc("Other countries' elements fight in this battle.")
    @News(0)
    public record AlliesJoined(Allies allies) implements BattleEvent {
        @Override
        public Battle apply(Battle battle) {
            return battle.with(battle.outcome().with(allies));
        }

        @Override
        public String summary(Battle battle) {
            return Words.list(allies.countries(), ally -> ally.name() + " fights for " + battle.nameOf(ally.side()))
                    + ".";
        }
    }

    @Doc("An ally's country was handed to a bot, which agrees to any result, or was taken back.")
    public record FollowAlly(Seat country, boolean bot, Citation cause) implements BattleCommand, ServerCommand {
        @Override
        public void decide(Draft<Battle> draft) {
            draft.emit(new AllyHandedOver(country, bot));
        }
    }

    @Doc("An ally was handed to a bot, or taken back.")
    public record AllyHandedOver(Seat country, boolean bot) implements BattleEvent, Handover {
        @Override
        public Battle apply(Battle battle) {
            Allies was = battle.outcome().allies();
            List<Ally> now = Frozen.change(
                    was.countries(),
                    ally -> ally.id().equals(country),
                    ally -> new Ally(country, ally.name(), ally.side(), bot));
            return battle.with(battle.outcome().with(new Allies(now, was.haveASay())));
        }

        @Override
        public String summary(Battle battle) {
            return battle.outcome().allies().find(country).orElseThrow().name()
                    + (bot ? " was handed to a bot." : " was taken back from the bot.");
        }
    }
}
