package muster.campaign.state;

import muster.game.SystemRegistry;

/** Every campaign system, as {@code META-INF/services/muster.campaign.state.CampaignSystem} lists them. */
public final class CampaignSystems {

    public static final SystemRegistry<CampaignSystem<?, ?>> REGISTRY = new SystemRegistry<>(CampaignSystem.class);

    private CampaignSystems() {}
}
