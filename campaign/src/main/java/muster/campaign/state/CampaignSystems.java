package muster.campaign.state;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import muster.game.SystemRegistry;

/** Every campaign system, as {@code META-INF/services/muster.campaign.state.CampaignSystem} lists them. */
public final class CampaignSystems {
    public static final SystemRegistry<CampaignSystem<?, ?>> REGISTRY = new SystemRegistry<>(CampaignSystem.class);

    /** Every figure asks for its campaign's mix. */
    private static final Map<Set<String>, List<CampaignSystem<?, ?>>> MIXES = new ConcurrentHashMap<>();

    private CampaignSystems() {}

    /** Those that are named, and the usual economy if none of them is one. */
    static List<CampaignSystem<?, ?>> inForce(Set<String> named) {
        List<CampaignSystem<?, ?>> known = MIXES.get(named);
        return known != null ? known : MIXES.computeIfAbsent(Set.copyOf(named), CampaignSystems::mix);
    }

    private static List<CampaignSystem<?, ?>> mix(Set<String> named) {
        List<CampaignSystem<?, ?>> all = REGISTRY.all();
        CampaignSystem<?, ?> economy = all.stream()
                .filter(system -> system instanceof Economy)
                .min(Comparator.comparing(system -> !named.contains(system.id())))
                .orElseThrow();
        return all.stream()
                .filter(system -> system.equals(economy) || named.contains(system.id()))
                .toList();
    }
}
