package muster.campaign.play.gazette;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import muster.campaign.state.Campaign;
import muster.campaign.state.Engagement;
import muster.campaign.state.countries.Country;
import muster.campaign.state.events.Story;
import muster.game.form.Words;

/** Runs stories together into sentences, such as "Carthage took Capua and Roma from Rome, and Milan from the Gauls." */
public final class Sentences {
    /** Stories that share this are told in one sentence. One with no close is a whole sentence already. */
    private record Opening(Story.Topic topic, String words, String whole) {
        static Opening of(Story story) {
            return new Opening(
                    story.topic(),
                    story.opening(),
                    story.opening().isEmpty() ? story.close().isEmpty() ? story.subject() : story.close() : "");
        }
    }

    private final Campaign campaign;

    public Sentences(Campaign campaign) {
        this.campaign = campaign;
    }

    public List<Gazette.GazetteStory> of(Stream<Story> stories) {
        return runs(stories.sorted(Comparator.comparing(Story::topic)).toList()).stream()
                .map(alike -> new Gazette.GazetteStory(
                        alike.get(0).topic(),
                        sentence(alike),
                        alike.stream()
                                .distinct()
                                .flatMap(story -> Stream.ofNullable(story.place()))
                                .toList()))
                .toList();
    }

    /** A story never moves ahead of another on its subject, so the last word on a city is who holds it. */
    private static List<List<Story>> runs(List<Story> stories) {
        List<List<Story>> runs = new ArrayList<>();
        Map<Opening, Integer> byOpening = new HashMap<>();
        Map<String, Integer> bySubject = new HashMap<>();
        for (Story story : stories) {
            int run = byOpening.getOrDefault(Opening.of(story), -1);
            if (run < bySubject.getOrDefault(story.subject(), 0)) {
                run = runs.size();
                runs.add(new ArrayList<>());
                byOpening.put(Opening.of(story), run);
            }
            bySubject.put(story.subject(), run);
            // A whole sentence is told once, and a deed as often as it was done.
            if (!story.opening().isEmpty() || !runs.get(run).contains(story)) {
                runs.get(run).add(story);
            }
        }
        return runs;
    }

    private String sentence(List<Story> alike) {
        List<String> clauses = alike.stream()
                .collect(Collectors.groupingBy(Story::close, LinkedHashMap::new, Collectors.toList()))
                .values()
                .stream()
                .map(same -> Words.list(same.stream()
                                .distinct()
                                .map(story -> story.subject() + times(Collections.frequency(same, story)))
                                .toList())
                        + same.get(0).close().replaceFirst("\\.$", ""))
                .toList();
        int last = clauses.size() - 1;
        String text = (alike.get(0).opening()
                        + String.join(", ", clauses.subList(0, last))
                        + (last > 0 ? ", and " : "")
                        + clauses.get(last))
                .strip();
        // A club's own announcement may lack its full stop, or end in some other mark.
        return tidy(!alike.get(0).close().isEmpty() || text.matches("(?s).*[\\p{L}\\p{N}]") ? text + "." : text);
    }

    private static String times(int count) {
        return count == 1 ? "" : count == 2 ? " twice" : " " + count + " times";
    }

    /** A battle's result, told apart from what came of it. */
    public String of(Engagement battle) {
        return tidy(new BattleAccount(campaign, battle, false, false).text());
    }

    String tidy(String text) {
        return Words.withSmallArticles(
                text, campaign.countries().stream().map(Country::name).toList());
    }
}
