package muster.campaign.rules.contingents;

import java.util.List;
import muster.battle.UnitId;
import muster.campaign.state.Campaign;
import muster.campaign.state.CampaignSystemState;
import muster.campaign.state.forces.ForceId;
import muster.campaign.state.map.PlaceId;
import muster.game.Seat;
import muster.game.form.Doc;
import muster.game.form.Frozen;

/** This turn's calls for help, and the contingents that have been promised. */
public record Calls(List<HelpCall> asked, List<Promised> sent) implements CampaignSystemState {

    static final Calls NONE = new Calls(List.of(), List.of());

    @Doc("A country is asked to help a side in the battle that is about to open in a place.")
    public record HelpCall(
            Seat country,
            PlaceId place,
            Seat side,
            Seat against,
            @Doc("Its armies within reach, nearest first.") List<ForceId> armies,
            @Doc("Whether it may not decline.") boolean owed) {}

    @Doc("The units that a country is sending to a battle.")
    public record Promised(Seat country, PlaceId place, Seat side, ForceId army, List<UnitId> units) {}

    static Calls of(Campaign campaign) {
        return campaign.state(Calls.class);
    }

    Calls answered(Seat country, PlaceId place) {
        return new Calls(
                Frozen.without(
                        asked,
                        call -> call.country().equals(country) && call.place().equals(place)),
                sent);
    }
}
