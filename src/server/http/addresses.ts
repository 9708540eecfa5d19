import type { AddressInfo } from "node:net";
import { type NetworkInterfaceInfo, networkInterfaces } from "node:os";
import { isLoopback } from "../../protocol/loopback.ts";

const urlOf = (address: string, port: number): string =>
  `http://${address.includes(":") ? `[${address}]` : address}:${port}`;

const listensEverywhere = (address: string): boolean => address === "0.0.0.0" || address === "::";

/** Where the server's own computer reaches it. */
export const localUrl = ({ address, port }: AddressInfo): string =>
  urlOf(listensEverywhere(address) ? "127.0.0.1" : address, port);

/** Bridges for containers and virtual machines, and tunnels: a phone in the same room is on none of them. */
const VIRTUAL =
  /^(docker|br-|veth|virbr|vmnet|vbox|lxc|lxd|cni|podman|utun|tun|tap|wg|tailscale|zt|bridge)|virtual|vmware/i;

/** Where other computers may reach the server, likeliest first. */
export function lanUrls(
  { address, port }: AddressInfo,
  interfaces: NodeJS.Dict<NetworkInterfaceInfo[]> = networkInterfaces(),
): string[] {
  if (!listensEverywhere(address)) return [urlOf(address, port)].filter((url) => !isLoopback(new URL(url).hostname));
  const unlikeliness = (name: string, ip: string): number =>
    (ip.startsWith("169.254.") ? 4 : 0) + (VIRTUAL.test(name) ? 2 : 0) + (ip.startsWith("192.168.") ? 0 : 1);
  return Object.entries(interfaces)
    .flatMap(([name, all = []]) => all.map((info) => ({ ...info, rank: unlikeliness(name, info.address) })))
    .filter(({ family, internal }) => family === "IPv4" && !internal)
    .sort((one, other) => one.rank - other.rank)
    .map((info) => urlOf(info.address, port));
}
