import java.io.IOException;
import java.net.SocketTimeoutException;
import java.time.Duration;
import java.util.List;

/** Checks the parts of the client that the examples do not reach. */
public final class ClientCheck {
    private ClientCheck() {
    }

    public static void main(String[] args) throws IOException {
        everyKindOfValueIsRead();
        brokenJsonIsRefused();
        try (HusetServer server = new HusetServer("exempel");
                HusetClient anna = new HusetClient("Anna", server.host(), server.port());
                HusetClient bo = new HusetClient("Bo", server.host(), server.port())) {
            eventsAreTakenOnce(anna, bo);
            aWaitEnds(anna);
        }
        System.out.println("ok");
    }

    private static void everyKindOfValueIsRead() {
        String awkward = " \"å\\\n\t図 ";
        Json json = Json.parse("{\"a\": [-1.2e1, true, false, {}, []], \"b\": null, \"c\": "
                + Json.quote(awkward) + ", \"d\": \"\\b\\f\\n\\r\\t\\/\\\"\"}");
        List<Json> items = json.get("a").items();
        check(items.get(0).number() == -12, json);
        check(items.get(1).isTrue() && !items.get(2).isTrue(), json);
        check(!items.get(3).has("a") && items.get(4).items().isEmpty(), json);
        check(!json.has("b") && json.get("c").text().equals(awkward), json);
        check(json.get("d").text().equals("\b\f\n\r\t/\""), json);
    }

    private static void brokenJsonIsRefused() {
        for (String broken : List.of("", "{", "[1 2]", "[1,]", "{\"a\"}", "\"a", "{} x", "-")) {
            try {
                Json.parse(broken);
            } catch (IllegalArgumentException expected) {
                continue;
            }
            throw new AssertionError("accepted: " + broken);
        }
    }

    private static void eventsAreTakenOnce(HusetClient anna, HusetClient bo) throws IOException {
        anna.events();
        bo.send("säg hej");
        List<Json> events = anna.events();
        check(events.size() == 1 && events.get(0).get("from").text().equals("Bo"), events);
        check(anna.events().isEmpty(), "the event came twice");
    }

    private static void aWaitEnds(HusetClient anna) throws IOException {
        anna.setTimeout(Duration.ZERO);
        try {
            throw new AssertionError("no one won, but got " + anna.waitFor("won"));
        } catch (SocketTimeoutException expected) {
            check(expected.getMessage().contains("won"), expected);
        }
    }

    private static void check(boolean holds, Object about) {
        if (!holds) {
            throw new AssertionError(about);
        }
    }
}
