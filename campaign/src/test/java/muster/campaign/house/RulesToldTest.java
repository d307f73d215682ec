package muster.campaign.house;

import static muster.campaign.house.House.told;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import muster.campaign.rules.houserules.Cookbook;
import muster.campaign.rules.houserules.HouseRules;
import muster.campaign.rules.houserules.book.RuleBook;
import muster.testing.TestCampaign;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A change of rules is told in the club's words. */
class RulesToldTest {
    private static TestCampaign edited(ObjectNode book, Consumer<ObjectNode> edit) {
        var next = book.deepCopy();
        edit.accept(next);
        return House.of(book, "", 1).amend("{type:'set-rules',systems:{'house-rules':" + next + "}}");
    }

    private static String waiting(TestCampaign war) {
        return war.view("rome").at("/pendingChanges/0/what").asText();
    }

    private static ObjectNode at(JsonNode book, String pointer) {
        return (ObjectNode) book.at(pointer);
    }

    @Test
    void aNewCostIsOneSentenceWhileItWaitsAndWhenItComes() {
        var war = edited(Cookbook.together("treasury"), book -> {
            at(book, "/actions/0")
                    .put("if", "country.gold >= 7")
                    .put("text", book.at("/actions/0/text").asText().replace("4 gold", "7 gold"));
            at(book, "/actions/0/do/0").put("amount", -7);
        });
        var sentence = "Build a fort now costs 7 gold, not 4.";

        assertThat(waiting(war)).isEqualTo(sentence);
        assertThat(told(war, "rome", "ChangeScheduled")).containsExactly("From the next round: " + sentence);
        assertThat(told(war.round(), "rome", "RulesSet")).containsExactly(sentence);
    }

    @Test
    void everyNumberOfEveryRecipeIsToldOnce() {
        for (var recipe : Cookbook.reference().get("recipes")) {
            var book = Cookbook.together(recipe.get("id").asText());
            var before = read(book);
            for (var number : recipe.get("numbers")) {
                var next = book.deepCopy();
                int was = 0;
                for (var spot : number.get("at").properties()) {
                    was = shift(
                            next,
                            JsonPointer.compile(spot.getKey()),
                            spot.getValue().asText());
                }
                var sentences = new HouseRules().changesTold(before, read(next));

                assertThat(sentences)
                        .singleElement()
                        .asString()
                        .matches("(" + Pattern.quote(number.get("name").asText()) + " is now|Build a \\w+ now costs) "
                                + other(was) + "( gold)?, not " + was + "\\.");
            }
        }
    }

    /** One that keeps a table's rows in order. */
    private static int other(int number) {
        return number == 4 ? 3 : number + 1;
    }

    private static Object read(ObjectNode book) {
        return RuleBook.of(House.of(book, "", 1).play());
    }

    /** Changes the number among those words, and gives what it was. */
    private static int shift(ObjectNode book, JsonPointer pointer, String words) {
        var value = book.at(pointer);
        var found = Pattern.compile(
                        Pattern.quote(words).replace("#", "\\E(\\d+)\\Q").replace("(s)", "\\Es?\\Q"))
                .matcher(value.asText());
        assertThat(found.find()).isTrue();
        int was = Integer.parseInt(found.group(1));
        var text = value.asText().substring(0, found.start())
                + words.replace("#", "" + other(was)).replace("(s)", "s")
                + value.asText().substring(found.end());
        var field = pointer.last().getMatchingProperty();
        var holder = (ObjectNode) book.at(pointer.head());
        if (value.isNumber()) {
            holder.put(field, Integer.parseInt(text));
        } else {
            holder.put(field, text);
        }
        return was;
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            | actions:[{id:'feast',label:'Hold a feast',text:'It pleases the gods'}] | New action “Hold a feast”: It pleases the gods.
            counters:[{id:'war_chest',on:'country'}] | | The counter “War chest” is gone.
            counters:[{id:'g',name:'Grain',on:'country',max:5}] | counters:[{id:'g',name:'Grain',on:'country',max:9}] | In the counter “Grain”, the most is now 9, not 5.
            actions:[{id:'a',label:'Pray'}] | actions:[{id:'a',label:'Sacrifice',perYear:1}] | In the action “Sacrifice”, the limit for each year is now 1. The action “Pray” is now called “Sacrifice”.
            actions:[{id:'a',label:'Pray'}] | actions:[{id:'a',label:'Pray',do:[{type:'add',counter:'prestige',amount:-2}]}] | Pray now costs 2 prestige. The action “Pray” has other effects now.
            formulas:{marchRoads:'1'} | formulas:{marchRoads:'value + 1'} | The formula “March roads” is now “value + 1”, not 1.
            tables:[{id:'t',name:'Omens',dice:'d6',rows:[{upTo:2},{}]}] | tables:[{id:'t',name:'Omens',dice:'d6',rows:[{upTo:3},{text:'A comet'}]}] | In row 1 of the table “Omens”, the highest roll is now 3, not 2. Row 2 of the table “Omens” now reads: A comet.
            rules:[{id:'fame',when:'year-end',each:'country',do:[{type:'add',counter:'prestige',amount:1}]}] | rules:[{id:'fame',when:'year-end',each:'country',do:[{type:'add',counter:'prestige',amount:3}]}] | The rule “Fame” now changes prestige by 3, not 1.
            """)
    void aClubsOwnRulesGoByTheirNames(String was, String is, String sentence) {
        var war = House.of(was == null ? "" : was)
                .amend("{type:'set-rules',systems:{'house-rules':{" + (is == null ? "" : is) + "}}}");

        assertThat(waiting(war)).isEqualTo(sentence);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            rules:{armySize:10,garrison:4} | Army size is now 10, not 12.
            rules:{storms:true} | The rule “Storms” is now on.
            systems:{sieges:{target:4}} | Sieges: target is now 4, not 5.
            systems:{sieges:null,tributaries:{}} | The campaign no longer uses “Sieges”. The campaign now uses “Tributaries”.
            systems:{'house-rules':{counters:[{id:'gold',on:'country'}]}} | New counter “Gold”.
            battleRules:{'hidden-reserves':{}} | Each new battle now uses “Hidden reserves”.
            calendar:{rounds:['day','night']} | A year now has day and night, not spring, summer and autumn.
            fog:true | The fog of war is now on.
            rules:{armySize:12} | The rules stay as they are.
            """)
    void soDoSettings(String change, String sentence) {
        assertThat(waiting(TestCampaign.small("systems:{sieges:{}}").amend("{type:'set-rules'," + change + "}")))
                .isEqualTo(sentence);
    }

    @Test
    void aSecondChangeIsToldAgainstTheFirstThatWaits() {
        var war = TestCampaign.small("")
                .amend("{type:'set-rules',rules:{armySize:10}}")
                .amend("{type:'set-rules',rules:{armySize:8}}");

        assertThat(war.view("rome").get("pendingChanges").findValuesAsText("what"))
                .containsExactly("Army size is now 10, not 12.", "Army size is now 8, not 10.");
    }
}
