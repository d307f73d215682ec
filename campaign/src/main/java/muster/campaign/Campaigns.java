package muster.campaign;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import muster.battle.RuleSystems;
import muster.campaign.Season.CampaignStage;
import muster.campaign.aftermath.Retreats;
import muster.campaign.aftermath.Rounds;
import muster.campaign.aftermath.YearEnd;
import muster.campaign.battles.Engagement;
import muster.campaign.battles.SettleBattle;
import muster.campaign.bots.Bot;
import muster.campaign.bots.SetBot;
import muster.campaign.corrections.ArmyCorrection;
import muster.campaign.corrections.BookChanges;
import muster.campaign.corrections.CorrectResult;
import muster.campaign.corrections.ForceChanges;
import muster.campaign.deadlines.DeadlineCommands;
import muster.campaign.deadlines.Deadlines;
import muster.campaign.deadlines.PassDeadline;
import muster.campaign.diplomacy.Alliances;
import muster.campaign.diplomacy.SendLetter;
import muster.campaign.fog.Fog;
import muster.campaign.forces.ForceEvents;
import muster.campaign.map.Cities;
import muster.campaign.muster.Mobilise;
import muster.campaign.muster.Recycling;
import muster.campaign.muster.StartYear;
import muster.campaign.muster.YearlyMuster;
import muster.campaign.naval.Voyage;
import muster.campaign.orders.Movement;
import muster.campaign.orders.Order;
import muster.campaign.orders.OrderForms;
import muster.campaign.orders.SaveDraft;
import muster.campaign.orders.SubmitOrders;
import muster.campaign.setup.CreateCampaign;
import muster.campaign.view.CampaignState;
import muster.campaign.view.CampaignTasks;
import muster.campaign.view.CampaignViews;
import muster.game.Action;
import muster.game.Change;
import muster.game.Command;
import muster.game.Draft;
import muster.game.Event;
import muster.game.Game;
import muster.game.Kind;
import muster.game.Refusal;
import muster.game.Seat;
import muster.game.Sight;
import muster.game.Submission;
import muster.game.Task;
import muster.game.When;
import muster.game.form.Form;
import muster.game.form.Frozen;
import muster.game.form.Vocabulary;
import muster.game.form.Words;

/** Campaigns, as a kind of game. */
public final class Campaigns implements Kind<Campaign> {
    public static final Campaigns KIND = new Campaigns();

    private Campaigns() {}

    @Override
    public String name() {
        return "campaign";
    }

    @Override
    public Class<Campaign> playType() {
        return Campaign.class;
    }

    @Override
    public Class<? extends Record> viewType() {
        return CampaignState.class;
    }

    @Override
    public Vocabulary vocabulary() {
        return Vocabulary.of(
                        CreateCampaign.class,
                        StartYear.class,
                        YearlyMuster.class,
                        Mobilise.class,
                        Recycling.class,
                        Cities.class,
                        ForceEvents.class,
                        Order.class,
                        SubmitOrders.class,
                        SaveDraft.class,
                        Movement.class,
                        Voyage.class,
                        Engagement.class,
                        SettleBattle.class,
                        Retreats.class,
                        Rounds.class,
                        YearEnd.class,
                        BookChanges.class,
                        ForceChanges.class,
                        CorrectResult.class,
                        ArmyCorrection.class,
                        Alliances.class,
                        SendLetter.class,
                        Fog.class,
                        SetBot.class,
                        DeadlineCommands.class,
                        PassDeadline.class)
                // Its set-up holds the systems' settings, but its log holds none of their play.
                .and(RuleSystems.vocabulary().without(Command.class, Event.class, Change.class));
    }

    @Override
    public Campaign blank() {
        return Campaign.BLANK;
    }

    @Override
    public Campaign under(Campaign campaign, int rules) {
        return campaign.under(rules);
    }

    @Override
    public When when(Campaign campaign) {
        Season season = campaign.season();
        return season.is(CampaignStage.BETWEEN_YEARS)
                ? new When(season.year() + 1, Words.of(Round.SPRING), null, null)
                : new When(season.year(), Words.of(season.round()), null, null);
    }

    @Override
    public boolean over(Campaign campaign) {
        return campaign.season().is(CampaignStage.ENDED);
    }

    @Override
    public String title(Campaign campaign) {
        return campaign.charter().name();
    }

    @Override
    public Optional<String> nameOf(Campaign campaign, Seat seat) {
        return campaign.findCountry(seat).map(Country::name);
    }

    @Override
    public List<Seat> voters(Campaign campaign) {
        return campaign.countries().stream()
                .filter(Country::human)
                .map(Country::id)
                .toList();
    }

    @Override
    public List<Seat> awaited(Campaign campaign) {
        return CampaignViews.waitingFor(campaign, campaign.battles().current());
    }

    @Override
    public void finish(Draft<Campaign> draft) {
        Fog.look(draft);
    }

    @Override
    public void restartDeadline(Draft<Campaign> draft) {
        Deadlines.restart(draft);
    }

    @Override
    public void newPlayer(Draft<Campaign> draft, Seat seat) {
        PassDeadline.forgive(draft, seat);
    }

    @Override
    public Record view(Campaign campaign, Sight sight) {
        return CampaignViews.of(campaign, sight);
    }

    @Override
    public List<Action> actions(Campaign campaign, Sight sight) {
        Seat seat = sight.seat();
        List<Action> actions = new ArrayList<>();
        if (Refusal.passes(() -> campaign.player(seat))) {
            Mobilise.offer(campaign, seat).ifPresent(actions::add);
            actions.addAll(OrderForms.offer(campaign, seat));
            actions.addAll(Alliances.offer(campaign, seat));
            SendLetter.offer(campaign, seat).ifPresent(actions::add);
        }
        SetBot.offer(campaign, seat).ifPresent(actions::add);
        return actions;
    }

    @Override
    public List<Task> tasks(Campaign campaign, Sight sight) {
        return CampaignTasks.of(campaign, sight.seat());
    }

    @Override
    public List<Action> umpireActions(Game<Campaign> game, Sight sight) {
        return Frozen.concat(CorrectResult.offer(game.play(), sight).stream().toList(), DeadlineCommands.offer(game));
    }

    @Override
    public List<Action> proposable(Campaign campaign, Seat proposer) {
        return SetBot.proposal(campaign, proposer).stream().toList();
    }

    @Override
    public List<Form> amendments(Campaign campaign, Sight sight) {
        return Frozen.concat(BookChanges.forms(campaign, sight), ForceChanges.forms(campaign, sight));
    }

    @Override
    public void end(Draft<Campaign> draft) {
        draft.play().battles().unsettled().forEach(battle -> draft.emit(new Engagement.BattleAnnulled(battle.key())));
        YearEnd.endCampaign(draft);
    }

    @Override
    public Optional<Submission> due(Campaign campaign, boolean paused) {
        if (campaign.season().is(CampaignStage.BETWEEN_YEARS)) {
            return Optional.of(Submission.byServer(new StartYear()));
        }
        return paused
                ? Optional.empty()
                : PassDeadline.ordersOfTheSilent(campaign).or(() -> Bot.due(campaign));
    }
}
