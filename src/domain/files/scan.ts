export const SCAN_RESULTS = ['Not scanned', 'Scanning', 'Clean', 'Malicious'] as const;
export type ScanResult = (typeof SCAN_RESULTS)[number];
