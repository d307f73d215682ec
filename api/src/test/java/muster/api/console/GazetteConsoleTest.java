package muster.api.console;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.FilePayload;
import com.microsoft.playwright.options.Media;
import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;
import muster.testing.Client;
import muster.testing.Device;
import muster.testing.NeedsBrowser;
import muster.testing.Photos;
import muster.testing.SamplePictures;
import muster.testing.TestServer;
import org.junit.jupiter.api.Test;

@NeedsBrowser
class GazetteConsoleTest {
    private final Client server = TestServer.shared().client;

    @Test
    void aPlayerFilesAReportWithPhotographsAndTheClubReadsCopiesAndPrintsIt() throws IOException {
        var war = server.campaign("{scenario:'two-kingdoms'}")
                .round("west", "{type:'march',army:'army-1-westfield',route:['ford','eastfield']}");
        var battle = war.battles().get(0);
        battle.send("umpire", "{type:'report-result',winner:'west',losses:{west:2,east:7}}");
        try (var west = Device.phone(server).sit(war, "west").expecting("422")) {
            west.open("#" + battle.path().substring(3))
                    .press("File a battle report")
                    .fill("Title", "Over the ford");
            west.fill(
                    "Your account",
                    "We **broke** them.\n<img src=x onerror=alert(1)>\n\n![x](https://evil.example/x.png)\n\n- the left held\n- the right ran\n\n4. the end");
            west.field("Add photographs").setInputFiles(new FilePayload[] {
                new FilePayload("line.jpg", "image/jpeg", SamplePictures.read("on-its-side.jpg")),
                new FilePayload("wide.png", "image/png", Photos.png(2_200, 300, 1)),
                new FilePayload("notes.jpg", "image/jpeg", "No picture".getBytes(UTF_8))
            });
            west.sees("notes.jpg: This is not a PNG")
                    .press("Dismiss")
                    .fill("Caption 1", "The line at noon")
                    .reload();
            west.sees("Caption 2")
                    .sound("filing")
                    .submit()
                    .sees("As told by Westmark")
                    .sees("Change your report")
                    .tidy("report");
            assertThat(west.page
                            .locator(".report img")
                            .evaluateAll("all => all.map(img => img.naturalWidth + 'x' + img.naturalHeight)"))
                    .isEqualTo(List.of("32x48", "2048x279"));
            assertThat(west.press("Change your report").field("Title").inputValue())
                    .isEqualTo("Over the ford");
        }
        war.round().round().round();
        try (var reader = Device.phone(server).sit(war, "spectator")) {
            reader.follow("Gazette")
                    .choose("Year", "Year 1")
                    .sees("Westmark routed Eastmark at Eastfield")
                    .sees("<img src=x onerror=alert(1)>")
                    .sees("The line at noon")
                    .sound("gazette");
            assertThat(reader.page.locator(".report ol li").getAttribute("value"))
                    .isEqualTo("4");
            assertThat(reader.page.locator(".gazette table").innerText()).doesNotContain("was 1");
            assertThat(reader.page.locator(".report strong").innerText()).isEqualTo("broke");
            assertThat(reader.page
                            .locator(".report :is(a, img:not([src^='blob:']))")
                            .count())
                    .isZero();

            reader.choose("Round", "Spring").sees("Spring of year 1");
            var map = reader.savedPicture("Save the map");
            assertThat(map.getWidth()).isEqualTo(1_600);
            assertThat(IntStream.of(map.getRGB(0, 0, 1_600, map.getHeight(), null, 0, 1_600))
                            .distinct())
                    .as("both countries' colours")
                    .contains(0xffb3261e, 0xff1d5fb0);

            reader.page.evaluate(
                    "addEventListener('copy', event => { window.copied = event.clipboardData.getData('text/html'); })");
            reader.press("Copy for a blog")
                    .press("Copy with formatting")
                    .sees("Copied.")
                    .tidy("copying");
            assertThat((String) reader.page.evaluate("copied"))
                    .contains("<strong>broke</strong>", "src=\"data:image/jpeg");

            reader.press("Close")
                    .follow("The whole war")
                    .sees("The chronicle of")
                    .sees("Over the ford")
                    .sound("chronicle");
            reader.page.emulateMedia(new Page.EmulateMediaOptions().setMedia(Media.PRINT));
            assertThat(reader.page.locator("button:visible, nav:visible").count())
                    .isZero();
        }
    }
}
