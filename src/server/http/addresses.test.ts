import { expect, test } from "vitest";
import { lanUrls } from "./addresses.ts";
import { callerAddress } from "./caller.ts";

test("the address offered to friends is the home network's, not a container's or a tunnel's", () => {
  const card = (address, internal = false) => [{ address, internal, family: "IPv4" }];
  const cards = {
    lo: card("127.0.0.1", true),
    docker0: card("172.17.0.1"),
    eth0: card("169.254.7.7"),
    wlan0: card("10.0.0.5"),
  };
  expect(lanUrls({ address: "0.0.0.0", port: 1 }, cards)).toEqual([
    "http://10.0.0.5:1",
    "http://172.17.0.1:1",
    "http://169.254.7.7:1",
  ]);
  expect(lanUrls({ address: "10.0.0.5", port: 1 }, cards)).toEqual(["http://10.0.0.5:1"]);
  for (const address of ["127.0.0.1", "::1"]) expect(lanUrls({ address, port: 1 }, cards)).toEqual([]);
});

test.each([
  [0, "192.0.2.1", "127.0.0.1"],
  [1, "192.0.2.9, 192.0.2.1", "192.0.2.1"],
  [2, "192.0.2.9, 192.0.2.1, 10.0.0.1", "192.0.2.1"],
  [1, "nonsense", "127.0.0.1"],
  [1, undefined, "127.0.0.1"],
  [1, "2001:db8::1", "8193:3512:0:0"],
  [1, "2001:0DB8:0:0:1:2:3:4", "8193:3512:0:0"],
])("behind %i proxies, %s counts as %s", (proxies, forwarded, expected) => {
  const request = { headers: { "x-forwarded-for": forwarded }, socket: { remoteAddress: "::ffff:127.0.0.1" } };
  expect(callerAddress(request, proxies)).toBe(expected);
});
