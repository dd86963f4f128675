"""One notice, about a bridge that is closed, in many languages."""

NOTICES = {
    "en": "The old wooden bridge was closed in March. The children now walk to school by "
    "another road, and the town will build a new bridge next year.",
    "de": "Die alte Holzbrücke wurde im März gesperrt. Die Kinder gehen jetzt auf einem anderen "
    "Weg zur Schule, und die Stadt baut nächstes Jahr eine neue Brücke.",
    "nl": "De oude houten brug is in maart gesloten. De kinderen lopen nu via een andere weg naar "
    "school, en de stad bouwt volgend jaar een nieuwe brug.",
    "fr": "Le vieux pont en bois a été fermé en mars. Les enfants vont maintenant à l'école par "
    "une autre route, et la ville construira un nouveau pont l'an prochain.",
    "pt": "A velha ponte de madeira foi fechada em março. As crianças agora vão à escola por "
    "outro caminho, e a cidade vai construir uma ponte nova no ano que vem.",
    "no": "Den gamle trebrua ble stengt i mars. Barna går nå en annen vei til skolen, og kommunen "
    "skal bygge en ny bru i løpet av neste år, sier ordføreren.",
    "pl": "Stary drewniany most zamknięto w marcu. Dzieci chodzą teraz do szkoły inną drogą, a "
    "miasto zbuduje nowy most w przyszłym roku.",
    "id": "Jembatan kayu yang lama ditutup pada bulan Maret. Anak-anak sekarang berjalan ke "
    "sekolah lewat jalan lain, dan kota akan membangun jembatan baru tahun depan.",
    "vi": "Cây cầu gỗ cũ đã bị đóng cửa vào tháng ba. Bây giờ trẻ em đi học bằng con đường khác, "
    "và thành phố sẽ xây một cây cầu mới vào năm sau.",
    "ru": "Старый деревянный мост закрыли в марте. Теперь дети ходят в школу другой дорогой, а "
    "город построит новый мост в следующем году.",
    "uk": "Старий дерев'яний міст закрили в березні. Тепер діти ходять до школи іншою дорогою, а "
    "місто збудує новий міст наступного року.",
    "ar": "أغلق الجسر الخشبي القديم في شهر مارس. يذهب الأطفال الآن إلى المدرسة من طريق آخر، "
    "وستبني المدينة جسرا جديدا في العام المقبل.",
    "ur": "لکڑی کا پرانا پل مارچ میں بند کر دیا گیا۔ بچے اب دوسرے راستے سے اسکول جاتے ہیں، اور "
    "شہر اگلے سال نیا پل بنائے گا۔",
    "hi": "लकड़ी का पुराना पुल मार्च में बंद कर दिया गया। बच्चे अब दूसरे रास्ते से स्कूल जाते हैं, और "
    "शहर अगले साल नया पुल बनाएगा।",
    "ko": "낡은 나무 다리는 삼월에 폐쇄되었다. 아이들은 이제 다른 길로 학교에 가고, 시는 내년에 "
    "새 다리를 지을 예정이다.",
    "th": "สะพานไม้เก่าถูกปิดในเดือนมีนาคม ตอนนี้เด็กต้องเดินไปโรงเรียนอีกทางหนึ่ง และเมืองจะสร้างสะพานใหม่ในปีหน้า",
    "zh": "旧木桥在三月关闭了。孩子们现在走另一条路去学校，市政府明年将建一座新桥。",
    "ja": "古い木の橋は三月に閉鎖された。子供たちは別の道で学校へ通い、市は来年新しい橋を架ける。",
}
