// Version 4: what a host decides.
export const ADMIN_COLUMNS: string[] = [
  "alter table players add column banned_at bigint",
  "alter table detonator add column notice text",
];
