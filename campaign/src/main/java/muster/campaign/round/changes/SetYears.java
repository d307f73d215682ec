package muster.campaign.round.changes;

import com.fasterxml.jackson.annotation.JsonInclude;
import muster.campaign.state.Campaign;
import muster.campaign.state.CampaignEvent;
import muster.campaign.state.Edit;
import muster.campaign.state.countries.Country;
import muster.campaign.state.queries.Diplomacy;
import muster.campaign.state.time.Season;
import muster.campaign.state.time.Season.CampaignStage;
import muster.game.Draft;
import muster.game.Faults;
import muster.game.News;
import muster.game.Refusal;
import muster.game.Topics;
import muster.game.form.Doc;
import muster.game.form.Range;
import org.jspecify.annotations.Nullable;

@Doc("Sets the last year, at once. It starts a campaign again that ended by reaching its last year.")
public record SetYears(
        @Doc("A number, or null for no end.") @JsonInclude @Range(min = 1, max = 10_000) @Nullable
        Integer years) implements Edit {
    @Override
    public void make(Draft<Campaign> draft) {
        Campaign campaign = draft.play();
        Season season = campaign.season();
        boolean ended = season.ended();
        Refusal.unless(
                !ended || (season.ranOut() && Diplomacy.parties(campaign) > 1),
                "campaign-ended",
                "Only a campaign that reached its last year, with rivals still in it, can be started again. Rewind this one instead.");
        int least = season.year() + (season.hasOpened(season.year()) ? 1 : 0);
        Faults faults = new Faults();
        faults.unless(
                years == null || years >= least, "/change/years", "The last year can't be before year " + least + ".");
        faults.unless(
                years != null || campaign.countries().stream().anyMatch(Country::human),
                "/change/years",
                "A campaign of bots alone plays itself to its last year, so it needs one.");
        faults.refuseIfAny("faulty-setup");
        draft.emit(new YearsSet(years));
    }

    @Doc("The campaign has another last year, or none. If it had ended, it goes on into a new year.")
    @News(3)
    public record YearsSet(@JsonInclude @Nullable Integer years) implements CampaignEvent {
        @Override
        public Campaign apply(Campaign campaign) {
            Campaign next = campaign.with(campaign.charter().lasting(years));
            return campaign.season().ended() ? next.with(campaign.season().in(CampaignStage.BETWEEN_YEARS)) : next;
        }

        @Override
        public Topics topics() {
            return Topics.latest("years");
        }

        @Override
        public String summary(Campaign campaign) {
            return "The campaign " + (campaign.season().ended() ? "starts again, and " : "now ")
                    + (years == null
                            ? "has no last year."
                            : "ends with " + campaign.charter().label(years) + ".");
        }
    }
}
