// What a device may ask about its notifications.
import * as v from "valibot";
import { request, secret } from "./schemas.ts";

/** A number of bytes in base64url, which some browsers pad. */
const bytes = (count: number): v.GenericSchema<string> =>
  v.pipe(v.string(), v.regex(new RegExp(`^[\\w-]{${Math.ceil((count * 4) / 3)}}={0,2}$`)));

/** As a browser's `PushSubscription.toJSON()` gives it. */
const subscription = v.object({
  endpoint: v.string(),
  keys: v.object({ p256dh: bytes(65), auth: bytes(16) }),
});
export type PushSubscriptionData = v.InferOutput<typeof subscription>;

export const pushRequests = [
  request("push-status", { key: secret }),
  /** It takes the place of any that the device had. */
  request("subscribe", { key: secret, subscription, language: v.pipe(v.string(), v.regex(/^[a-z]{2,3}$/)) }),
  request("unsubscribe", { key: secret }),
] as const;
export type PushRequest = v.InferOutput<(typeof pushRequests)[number]>;

/** `serverKey` is what a browser subscribes with. `subscribed` turns false once the push service disowns the device. */
export const pushStatusSchema = v.strictObject({ serverKey: v.string(), subscribed: v.boolean() });
export type PushStatus = v.InferOutput<typeof pushStatusSchema>;
