package muster.campaign.state.time;

import muster.game.form.Doc;

/** Where the campaign stands in time. {@code ranOut} says that it ended by reaching its last year. */
public record Season(int year, Round round, CampaignStage stage, boolean ranOut) {
    public Season(int year, Round round, CampaignStage stage) {
        this(year, round, stage, false);
    }

    @Doc("`between-years` lasts from a year's last entry to the server's next.")
    public enum CampaignStage {
        ORDERS,
        BATTLES,
        BETWEEN_YEARS,
        ENDED
    }

    public Season in(CampaignStage next) {
        return new Season(year, round, next);
    }

    public boolean is(CampaignStage wanted) {
        return stage == wanted;
    }

    /** Whether that year's secrets have opened. */
    public boolean hasOpened(int pastYear) {
        return pastYear < year || is(CampaignStage.BETWEEN_YEARS) || ended();
    }

    public boolean ended() {
        return stage == CampaignStage.ENDED;
    }
}
