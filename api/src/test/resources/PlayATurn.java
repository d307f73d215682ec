import java.util.List;
import java.util.Map;
import org.openapitools.client.ApiClient;
import org.openapitools.client.ApiException;
import org.openapitools.client.api.BattlesApi;
import org.openapitools.client.api.CampaignsApi;
import org.openapitools.client.model.*;

/** Plays a round and its battle through a generated client alone. The arguments are the server and the host key. */
public class PlayATurn {
    static String base;

    static ApiClient as(String token) {
        ApiClient client = new ApiClient();
        client.updateBaseUri(base);
        return client.setRequestInterceptor(request -> request.header("Authorization", "Bearer " + token));
    }

    public static void main(String[] args) throws Exception {
        base = args[0];
        CampaignSetup setup = new org.openapitools.client.api.ServerApi(as("none")).readScenario("two-kingdoms").getCampaignSetup();
        Created war = new CampaignsApi(as(args[1])).createCampaign(new CreateCampaignRequest(setup), null, null);
        String id = war.getId();
        ApiClient west = as(war.getTokens().get("west"));
        ApiClient east = as(war.getTokens().get("east"));

        March march = new March().type(March.TypeEnum.MARCH).army("army-1-westfield").route(List.of("ford", "eastfield"));
        order(west, id, List.of(new Order(march)));
        for (CampaignEvent event : order(east, id, List.of()).getEvents()) {
            if (event.getActualInstance() instanceof BattleOpened opened) {
                System.out.println(opened.getSummary());
            }
        }

        String battle = new CampaignsApi(west).viewCampaign(id, null, null, null, null, null, null).getBattles().get(0).getId();
        for (BattleCommand command : List.of(
                new BattleCommand(new Ready().type(Ready.TypeEnum.READY)),
                new BattleCommand(new EndTurn().type(EndTurn.TypeEnum.END_TURN)))) {
            fight(west, battle, command);
            fight(east, battle, command);
        }
        ViewOfBattle table = new BattlesApi(west).viewBattle(battle, null, null, null, null, null, null);
        System.out.println("The battle is in turn " + table.getTurn() + ".");
        ReportResult result = new ReportResult().type(ReportResult.TypeEnum.REPORT_RESULT).winner("west");
        fight(west, battle, new BattleCommand(result.losses(Map.of("west", 3, "east", 5))));
        fight(east, battle, new BattleCommand(new ConfirmResult().type(ConfirmResult.TypeEnum.CONFIRM_RESULT)));

        CampaignsApi umpire = new CampaignsApi(as(war.getTokens().get("umpire")));
        umpire.readCampaignLog(id, null, null, null, null, null, null, null, null, null, null);
        ViewOfCampaign view = umpire.viewCampaign(id, null, null, null, null, null, null);
        int pool = umpire.readPools(id, 1, null, null, null, null).getRows().get(0).getBalance();
        System.out.println("It is " + view.getRound() + ", and West's pool is " + pool + ".");
        try {
            new CampaignsApi(west).viewCampaign(id, null, "east", null, null, null, null);
        } catch (ApiException refusal) {
            System.out.println("Refused with " + refusal.getCode() + ".");
        }
    }

    static CampaignEntry order(ApiClient country, String id, List<Order> orders) throws ApiException {
        SubmitOrders command = new SubmitOrders().type(SubmitOrders.TypeEnum.SUBMIT_ORDERS).orders(orders);
        return new CampaignsApi(country)
                .commandCampaign(id, new CampaignCommand(command), null, null, null, null)
                .getCampaignEntry();
    }

    static void fight(ApiClient side, String battle, BattleCommand command) throws ApiException {
        new BattlesApi(side).commandBattle(battle, command, null, null, null, null);
    }
}
