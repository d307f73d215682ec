package muster.testing;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.node.ObjectNode;
import org.junit.jupiter.api.Test;

/** The check on every reply can fail. */
class ContractTest {
    @Test
    void anUndescribedFieldIsCaughtDeepInAViewAndInAnEvent() {
        var client = TestServer.shared().client;
        var war = client.small("");
        var view = war.view("rome");
        var log = war.get("umpire", "/log").ok();
        ((ObjectNode) view.at("/armies/0")).put("mascot", "goat");
        ((ObjectNode) log.at("/entries/0/events/0")).put("omen", "owl");

        var contract = Client.contract(client);
        assertThatThrownBy(() -> contract.check("GET", war.path(), 200, "application/json", view))
                .hasMessageContaining("property 'mascot'");
        assertThatThrownBy(() -> contract.check("GET", war.path() + "/log", 200, "application/json", log))
                .hasMessageContaining("property 'omen'");
    }
}
