import { nameOf } from "../text/index.js";

export const statusName = (status) =>
  nameOf(status.replace("ENCOUNTER_STATUS_", "").replace("ACTIVE", "UNDER_WAY"));
export const roleName = (role) => nameOf(role.replace("ROLE_", ""));
export const standingName = (standing) => nameOf(standing.replace("STANDING_", ""));
