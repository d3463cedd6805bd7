/** The engine never throws on a bad action: it returns the reason as a value. */
export type Result<Value, Reason extends string> = { ok: true; value: Value } | { ok: false; error: Reason };

export const ok = <Value>(value: Value): { ok: true; value: Value } => ({ ok: true, value });
export const fail = <Reason extends string>(error: Reason): { ok: false; error: Reason } => ({
  ok: false,
  error,
});
