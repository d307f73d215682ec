package muster.campaign.play.gazette;

import java.util.List;
import java.util.Optional;
import muster.campaign.round.YearEnd;
import muster.campaign.round.battles.SettleBattle;
import muster.campaign.round.cities.Cities;
import muster.campaign.round.forces.ForceEvents;
import muster.campaign.round.results.Prizes;
import muster.campaign.state.Campaign;
import muster.campaign.state.Engagement;
import muster.campaign.state.Stake;
import muster.campaign.state.battles.BattleKey;
import muster.campaign.state.battles.Prize;
import muster.campaign.state.countries.Country;
import muster.campaign.state.events.Story;
import muster.campaign.state.queries.Secrets;
import muster.campaign.state.queries.Territory;
import muster.game.Entry;
import muster.game.Referee;
import muster.game.Seat;
import muster.game.Sight;
import muster.game.form.Frozen;
import org.jspecify.annotations.Nullable;

/** What results that were corrected later change in the telling of an earlier time. */
final class Hindsight {
    private final Campaign now;
    private final Sight sight;
    private final List<Engagement> corrected;

    Hindsight(Campaign now, Sight sight) {
        this.now = now;
        this.sight = sight;
        corrected = now.corrections().battles().stream()
                .map(now.battles()::get)
                .filter(battle -> battle.visibleTo(now, sight))
                .toList();
    }

    /** An earlier campaign, with the prestige and cities that its battles now count as having given. */
    Campaign on(Campaign then) {
        Campaign seen = then;
        for (Engagement is : corrected) {
            Engagement was =
                    then.battles().find(is.key()).filter(Engagement::settled).orElse(is);
            for (Seat side : is.sides()) {
                seen = gaining(seen, is, side, is.prestige(side) - was.prestige(side));
            }
            // A place goes back before it goes to anyone else.
            for (Stake stake : was.stakes()) {
                Prize lost = stake.prize();
                if (lost != null && prizeOf(is, stake.side()).isEmpty()) {
                    seen = gaining(seen, is, lost.by(), -lost.prestige());
                    seen = stake.stillHeld(seen, lost.by()) ? handing(seen, lost, lost.by(), lost.from(), true) : seen;
                }
            }
            for (Stake stake : is.stakes()) {
                Prize won = stake.prize();
                if (won != null && prizeOf(was, stake.side()).isEmpty()) {
                    seen = gaining(seen, is, won.by(), won.prestige());
                    seen = stake.untouched(seen) ? handing(seen, won, won.from(), won.by(), false) : seen;
                }
            }
        }
        return seen.under(Referee.RULES_VERSION);
    }

    private static Optional<Prize> prizeOf(Engagement battle, Seat side) {
        return battle.stakeOf(side).map(Stake::prize);
    }

    private static Campaign gaining(Campaign campaign, Engagement battle, Seat id, int prestige) {
        if (prestige == 0) {
            return campaign;
        }
        Country.Books books = campaign.country(id).books();
        int open = books.openPrestige() + (campaign.season().hasOpened(battle.year()) ? prestige : 0);
        return campaign.changeCountry(
                id,
                country -> country.withPrestige(Math.max(0, open))
                        .withBooksOpened()
                        .withPrestige(Math.max(0, books.prestige() + prestige)));
    }

    private static Campaign handing(
            Campaign campaign, Prize prize, @Nullable Seat from, @Nullable Seat to, boolean back) {
        if (prize.kind() != Prize.PrizeKind.CITY) {
            return campaign;
        }
        Campaign next = new Prizes.CityHandedOver(prize.place(), from, to, back).apply(campaign);
        return to != null && next.country(to).standing() == Country.Standing.ELIMINATED
                ? next.changeCountry(to, Country::revived)
                : next;
    }

    /** The battle whose prize an event gave, if that battle has since been corrected. */
    Optional<Won> wonBy(Campaign before, Campaign after) {
        return corrected.stream()
                .flatMap(battle ->
                        Frozen.first(
                                after.battles().current(), held -> held.key().equals(battle.key()))
                                .stream())
                .flatMap(battle -> battle.stakes().stream()
                        .filter(stake -> stake.prize() != null
                                && prizeOf(before.battles().get(battle.key()), stake.side())
                                        .isEmpty())
                        .map(stake -> new Won(battle.key(), stake.side())))
                .findFirst();
    }

    /** One side's prize in one battle. */
    record Won(BattleKey battle, Seat side) {}

    boolean stands(Won won) {
        return prizeOf(now.battles().get(won.battle()), won.side()).isPresent();
    }

    /** The event as it is now to be told, unless a correction has undone it. {@code play} is as it stood just before. */
    Optional<Story.Newsworthy> retell(Story.Newsworthy event, Campaign play, Entry entry) {
        if (event instanceof YearEnd.CampaignEnded ended) {
            boolean last = now.season().ended() && now.year() == play.year();
            return Optional.of(
                    last || !corrected.isEmpty()
                            ? new YearEnd.CampaignEnded(ended.scores(), YearEnd.winners(last ? now : on(play)))
                            : ended);
        }
        boolean undone = event instanceof YearEnd.CountryEliminated out
                ? !Territory.citiesOf(on(play), out.country()).isEmpty()
                : event instanceof ForceEvents.ArmyLost lost
                        && lost.cause() == ForceEvents.Cause.BATTLE
                        && survived(lost, entry);
        return undone ? Optional.empty() : Optional.of(event);
    }

    private boolean survived(ForceEvents.ArmyLost lost, Entry entry) {
        return entry.eventsOf(SettleBattle.BattleSettled.class).stream()
                .flatMap(settled ->
                        corrected.stream().filter(battle -> battle.key().equals(settled.battle())))
                .flatMap(battle -> battle.contingents().stream())
                .anyMatch(held ->
                        lost.army().equals(held.army()) && !held.survivors().isEmpty());
    }

    /** A prize that stands, as the event that would have given it. */
    record Award(Engagement battle, Won won, Story.Newsworthy event) {}

    /** The prizes that a year's corrected battles now give. Under fog a sack is known only to the two countries. */
    List<Award> awards(int year) {
        return corrected.stream()
                .filter(battle -> battle.year() == year)
                .flatMap(battle -> battle.sides().stream()
                        .flatMap(side -> prizeOf(battle, side)
                                .flatMap(prize -> event(prize, year))
                                .map(event -> new Award(battle, new Won(battle.key(), side), event))
                                .stream()))
                .toList();
    }

    private Optional<Story.Newsworthy> event(Prize prize, int year) {
        Seat from = prize.from();
        if (from == null) {
            return Optional.of(new Cities.PlaceClaimed(prize.place(), prize.by()));
        }
        return switch (prize.kind()) {
            case CITY -> Optional.of(new Cities.CityCaptured(prize.place(), prize.by(), from));
            case SACK ->
                now.season().hasOpened(year) || sight.sees(Secrets.audience(now, prize.by(), from))
                        ? Optional.of(new Cities.CitySacked(prize.place(), prize.by(), year, prize.prestige()))
                        : Optional.empty();
            // The correction's own entry tells of it.
            case HOMAGE -> Optional.empty();
        };
    }
}
