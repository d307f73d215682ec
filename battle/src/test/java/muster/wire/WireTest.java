package muster.wire;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.io.IOException;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import muster.game.Refusal;
import muster.game.Seeds;
import muster.testing.Quoted;
import muster.testing.TestBattle;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class WireTest {
    private static final Wire WIRE = TestBattle.CLERK.wire();

    private static Refusal refusalOf(String body) {
        return catchThrowableOfType(
                Refusal.class,
                () -> WIRE.typedCommand(Json.typed(body.replace('\'', '"').getBytes(UTF_8)), "game"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            {'type':'place-chitt'}                                  | MALFORMED         | /type       | The nearest is 'place-chit'
            {'type':'place-chit','deploymnet':1,'deployment':1}     | MALFORMED         | /deploymnet | The nearest is 'deployment'
            {'type':'place-chit'}                                   | MALFORMED         | /deployment | 'deployment' is missing
            {'type':'place-chit','deployment':'1'}                  | MALFORMED         | /deployment | must be a whole number
            {'type':'place-chit','deployment':1.5}                  | MALFORMED         | /deployment | must be a whole number
            {'type':'place-chit','deployment':1e999}                | MALFORMED         | /deployment | must be a whole number
            {'type':'place-chit','deployment':99999999999}          | AGAINST_THE_RULES | /deployment | must be from 1 to
            {'type':'hold-reserves','area':'top','units':[]}        | MALFORMED         | /area       | one of left, centre, right
            {'type':'hold-reserves','area':'left','units':[null]}   | MALFORMED         | /units/0    | must be an id
            {'type':'report-result'}                                | MALFORMED         | /winner     | 'winner' is missing
            {'type':'note','text':'a\\u0000b'}                      | MALFORMED         | /text       | NUL
            {'type':'note','text':'\\ud800'}                        | MALFORMED         | /text       | half a character
            {'type':'note','text':' '}                              | AGAINST_THE_RULES | /text       | can't be empty
            {'type':'ready','dice':4}                               | MALFORMED         | /dice       | must be a list
            {'type':'annul-battle','cause':{'entry':1,'hash':'x'}}  | MALFORMED         | /type       | There is no command
            {'type':'propose','command':{'type':'ready'}}           | MALFORMED         | /command/type | There is no umpire command
            {'type':'raise-dispute','entry':1,'text':'t','secretText':{'$sealed':'x'}} | MALFORMED | /secretText | must be text
            """)
    void aFaultyCommandIsRefusedWithItsCauseAndPlace(String body, Refusal.Ground ground, String pointer, String words) {
        var refusal = refusalOf(body);

        assertThat(refusal.ground()).isEqualTo(ground);
        assertThat(refusal.faults().get(0).pointer()).isEqualTo(pointer);
        assertThat(refusal.detail()).contains(words);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "[]", "null", "{'type':'ready'} x", "{'type':'ready','type':'ready'}", "{'type':"})
    void whatIsNotOneJsonObjectIsMalformed(String body) {
        assertThat(refusalOf(body).code()).isEqualTo("malformed-json");
    }

    @Test
    void eachLimitIsRefusedByName() {
        var units = IntStream.range(0, 1_001)
                .mapToObj(i -> "{'id':'u" + i + "','arm':'infantry'}")
                .collect(Collectors.joining(","));

        assertThat(refusalOf("{'type':'note','text':'" + "x".repeat(4_000) + "'}"))
                .isNull();
        assertThat(List.of(
                        refusalOf("{'type':'note','text':'" + "x".repeat(4_001) + "'}"),
                        refusalOf("{'a':".repeat(33) + "1" + "}".repeat(33)),
                        refusalOf("{'type':'enlist','units':[" + units + "]}")))
                .allMatch(refusal -> refusal.ground() == Refusal.Ground.TOO_LARGE)
                .map(Refusal::detail)
                .satisfiesExactly(
                        text -> assertThat(text).contains("4,000 characters"),
                        nesting -> assertThat(nesting).contains("32 deep"),
                        roster -> assertThat(roster).contains("1,000 units a side"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void peopleMayTypeAnyLetterCaseAndSaveWithAByteOrderMark(String charset) throws IOException {
        var body = Json.typed("\uFEFF{\"type\": \"Hold-Reserves\", \"area\": \"CENTER\", \"units\": [\"Piémont\"]}"
                .getBytes(charset));

        assertThat(WIRE.typedCommand(body, "game"))
                .isEqualTo(Quoted.json("{type:'hold-reserves',area:'centre',units:['Piémont']}"));
    }

    @Test
    void aHashIsOfTheCanonicalForm() {
        assertThat(Json.hash(Quoted.object("{b:[1.0,'é\\n'],a:1e21}")))
                .isEqualTo(Seeds.sha256("{\"a\":1e+21,\"b\":[1,\"é\\n\"]}".getBytes(UTF_8)));
    }
}
