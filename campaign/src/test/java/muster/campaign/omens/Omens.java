package muster.campaign.omens;

import java.util.List;
import muster.campaign.state.Campaign;
import muster.campaign.state.CampaignCommand;
import muster.campaign.state.CampaignEvent;
import muster.campaign.state.CampaignQuestion;
import muster.campaign.state.CampaignSettings;
import muster.campaign.state.CampaignSystem;
import muster.campaign.state.CampaignSystemState;
import muster.campaign.state.CampaignSystemView;
import muster.campaign.state.Clash;
import muster.campaign.state.Moment;
import muster.campaign.state.RoundStep;
import muster.campaign.state.hooks.Figure;
import muster.campaign.state.hooks.FigureRule;
import muster.campaign.state.hooks.Working;
import muster.campaign.state.queries.Figures;
import muster.campaign.state.queries.Secrets;
import muster.game.Action;
import muster.game.Die;
import muster.game.Draft;
import muster.game.Listed;
import muster.game.Refusal;
import muster.game.Seat;
import muster.game.Sight;
import muster.game.form.Frozen;

/** A system that uses each kind of hook. A yearly omen adds to every garrison, and an attacker is asked whether he dares. */
@Listed(name = "Omens", summary = "For tests.")
public final class Omens extends CampaignSystem<Omens.OmensSettings, Omens.Signs> implements FigureRule {
    public record OmensSettings() implements CampaignSettings {}

    public record Signs(int omen, List<Seat> asked, List<Seat> afraid) implements CampaignSystemState {}

    public record OmensView(int omen) implements CampaignSystemView {}

    public Omens() {
        super("omens", OmensSettings.class, new Signs(0, List.of(), List.of()), OmensView.class, Omens.class);
    }

    @Override
    public List<RoundStep> steps(Moment moment) {
        return switch (moment) {
            case YEAR_START ->
                List.of(RoundStep.of(
                                "read-omen",
                                round -> round.draft()
                                        .emit(new OmenRead(round.draft().roll("the omen", Die.D6))))
                        .rolling());
            case AFTER_MOVEMENT ->
                List.of(
                        RoundStep.of(
                                "ask-attackers",
                                round -> round.clashes().stream()
                                        .map(Clash::attacker)
                                        .distinct()
                                        .forEach(country -> round.draft()
                                                .emit(
                                                        new NerveAsked(country),
                                                        Secrets.audience(round.campaign(), country)))),
                        RoundStep.of(
                                "call-off",
                                round -> round.clashes()
                                        .removeIf(clash -> round.campaign()
                                                .state(Signs.class)
                                                .afraid()
                                                .contains(clash.attacker()))));
            default -> List.of();
        };
    }

    @Override
    public List<CampaignQuestion> questions(Campaign campaign) {
        return campaign.state(Signs.class).asked().stream()
                .map(country -> new CampaignQuestion(
                        country,
                        "say whether it dares",
                        List.of(Action.of("Answer the omen", new Dare(true))),
                        new Dare(true)))
                .toList();
    }

    @Override
    public Working adjust(Campaign campaign, Figure figure, Figure.Subject subject, Working working) {
        return figure.equals(Figures.GARRISON)
                ? working.plus("The omen", campaign.state(Signs.class).omen())
                : working;
    }

    @Override
    public CampaignSystemView view(Campaign campaign, Sight sight) {
        return new OmensView(campaign.state(Signs.class).omen());
    }

    public record Dare(boolean dares) implements CampaignCommand {
        @Override
        public void decide(Draft<Campaign> draft) {
            Refusal.unless(
                    draft.play().state(Signs.class).asked().contains(draft.seat()), "not-asked", "You weren't asked.");
            draft.emit(new NerveShown(draft.seat(), dares), Secrets.audience(draft.play(), draft.seat()));
        }
    }

    public record OmenRead(int omen) implements CampaignEvent {
        @Override
        public Campaign apply(Campaign campaign) {
            return campaign.with(new Signs(omen, List.of(), List.of()));
        }

        @Override
        public String summary(Campaign campaign) {
            return "The omen was " + omen + ".";
        }
    }

    public record NerveAsked(Seat country) implements CampaignEvent {
        @Override
        public Campaign apply(Campaign campaign) {
            var signs = campaign.state(Signs.class);
            return campaign.with(new Signs(
                    signs.omen(),
                    Frozen.plus(signs.asked(), country),
                    Frozen.without(signs.afraid(), country::equals)));
        }

        @Override
        public String summary(Campaign campaign) {
            return campaign.nameOf(country) + " was asked whether it dares.";
        }
    }

    public record NerveShown(Seat country, boolean dares) implements CampaignEvent {
        @Override
        public Campaign apply(Campaign campaign) {
            var signs = campaign.state(Signs.class);
            return campaign.with(new Signs(
                    signs.omen(),
                    Frozen.without(signs.asked(), country::equals),
                    dares ? signs.afraid() : Frozen.plus(signs.afraid(), country)));
        }

        @Override
        public String summary(Campaign campaign) {
            return campaign.nameOf(country) + (dares ? " dared." : " held back.");
        }
    }
}
