import { expect, test } from "vitest";
import { isOffensive } from "./offensive.ts";

const list = (text) => text.trim().split(/\s*[,\n]\s*/);

test("obscenity is refused in either language, however it is spaced or disguised", () => {
  const names = list(`
    fuck, FUCK you, xXfuckerXx, f u c k, f.u.c.k, fu ck, Mr f_u_c_k, fuuuck, ｆｕｃｋ, fuсk, fu\u200dck, sh1t, b!tch, a$$hole, c u n t
    хуй, ХУЙ, х у й, х.у.й, xуй, хуууй, Иди нахуй, пизда, пи3да, п и з д е ц, блядь, 6лядь, бля, сука, cyka, с у к а, ёбаный, e6aный
    долбоёб, пидор, пид0р, Вася мудак, pizdec, blyat, Dickens fuck
    shit, sh!t, Shithead, BigCock69, Ann Cunt, Shit A, wanker, dumbass, n1gger`);
  expect(names.filter((name) => !isOffensive(name))).toEqual([]);
});

test("real names and plain words that hold such letters are let through", () => {
  const names = list(`
    Dickens, Cassandra, Scunthorpe, Penistone, Hancock, Hitchcock, Cockburn, Dickinson, Cummings, Essex, Sussex, Sexton, Titus, Assunta
    Ana Lopez, Anna L, Analia, Anusha, Janus, Nigel, Nigeria, Hassan, Matsushita, Yamashita, Fukuda, Chris Hit, Class Act, Therapist
    Bob, J. R. R., Player 2, 007, 李明, 🙂, Eba, Ebba, Debbie, Sebastian, Rebecca, Hui, Xue, Suki, Assad, Cumberbatch, Nazir, Fagan, Draper
    Глеб, Глеб Ли, Ксения, Аня, Два рубля, Сабля, Страхуй, Педикюр, Барсука, Хачатур, Жидков, Чуркин, Хохлов, Хулио, Хуан, Мудрый
    Лебедев, Небо, Учёба, Ева, Евгений, Команда, Себастьян, Бляхин, Сукачёв, Е. Б. Иванова, Нигер
    Annalena, Harshit, Гліб, Ngọc Bích, Bich, Dick, Fu, Semen, Kike, Danuše, Hanuš, Fuksová, Aarseth, Alex 455`);
  expect(names.filter(isOffensive)).toEqual([]);
});
