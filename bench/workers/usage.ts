/** What Cloudflare counts. */
export const NOTHING_USED = {
  workerRequests: 0,
  /** Alarms, and calls from one object to another, included. */
  objectRequests: 0,
  socketMessages: 0,
  objectRowsRead: 0,
  objectRowsWritten: 0,
  objectsDeleted: 0,
  /** What those objects held. The runtime counts none of it as written. */
  rowsInDeletedObjects: 0,
  alarmsSet: 0,
  /** Summed over objects: the time that each had any event in hand. */
  awakeMs: 0,
  roomsConstructed: 0,
  d1Calls: 0,
  d1RowsRead: 0,
  d1RowsWritten: 0,
  kvReads: 0,
  kvWrites: 0,
};

export type Usage = typeof NOTHING_USED;

/** Answers with the usage since the last DELETE. Only the metered Worker has it. */
export const METER_PATH = "/api/meter";

/** Answers with the size of the Wasm memory, which never shrinks. Only the weighed Worker has it. */
export const WASM_BYTES_PATH = "/api/wasm-bytes";
/** Turns a list of room ids into the ids of their objects, which name their files. Likewise. */
export const OBJECT_IDS_PATH = "/api/object-ids";
