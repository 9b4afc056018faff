export interface MenuItem {
  label: string;
  choose: () => void;
}
