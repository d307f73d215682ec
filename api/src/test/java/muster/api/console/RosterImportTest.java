package muster.api.console;

import com.microsoft.playwright.options.FilePayload;
import muster.testing.Client;
import muster.testing.Device;
import muster.testing.NeedsBrowser;
import muster.testing.TestServer;
import muster.testing.Workbooks;
import org.junit.jupiter.api.Test;

/** A club's own tables and lists, in the editors. */
@NeedsBrowser
class RosterImportTest {
    private final Client server = TestServer.shared().client;

    @Test
    void aWorkbooksColumnsAreShownAndCanBeTakenOtherwise() {
        var book = Workbooks.of("French", "Unit,Type,Bayonets\nGardes,Foot,480", "Allies", "Unit,Men\nGreys,200");
        try (var host = Device.phone(server).expecting("422").host()) {
            var side = host.follow("Make a battle").field("Side 1");
            side.getByLabel("Read a file")
                    .setInputFiles(new FilePayload("armies.xlsx", "application/octet-stream", book));
            host.sees("Gardes (infantry, 1)").sees("'Bayonets' could be a strength");
            host.choose("Bayonets", "Strength").sees("Gardes (infantry, 480)").sound("roster-columns");

            host.choose("Sheet", "Allies")
                    .sees("No column gives the units' arm")
                    .tidy("roster-no-arm");
            host.choose("Arm of every unit", "Cavalry").sees("Greys (cavalry, 200)");
            host.press("Use these units").sees("Greys, cavalry").lacks("armies.xlsx");

            host.field("Side 2").getByLabel("Army list or roster").fill("1 x Hero General\n4 x Riders");
            host.sees("Read as 5 elements, 12 points: 1 Hero (general), 4 Rider.")
                    .sees("Hordes of the Things has 24")
                    .tidy("roster-points");
        }
    }
}
